// Finds syntax that a browser cannot parse: esbuild, told to write for that browser, would have to rewrite it.
import { transformSync } from "esbuild";
import { OLDEST } from "./support.js";

// MDN has these in Chrome 80 and 64. esbuild waits longer: for a crash in `f?.(...a, b)`, and for the newest Unicode.
const supported = { "optional-chain": true, "regexp-unicode-property-escapes": true };

export function* newSyntax(source) {
  const linesFor = (target) => transformSync(source, { target, supported }).code.split("\n");
  const untouched = linesFor("esnext");
  for (const { name, esbuild } of OLDEST) {
    try {
      const rewritten = new Set(linesFor(esbuild));
      const changed = untouched.find((line) => !rewritten.has(line));
      if (changed) yield { feature: `syntax: ${changed.trim()}`, browsers: [name] };
    } catch ({ errors: [error] }) {
      yield { feature: `syntax: ${error.text}`, browsers: [name], line: error.location?.line };
    }
  }
}
