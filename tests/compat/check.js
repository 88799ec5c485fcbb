// `npm run compat`: fails if a script or style sheet needs what the oldest supported phones lack. See docs/phones.md.
// Its arguments are the folder to check and the file of declared uses.
import { readdirSync, readFileSync } from "node:fs";
import { resolve, sep } from "node:path";
import { featuresOfScripts } from "./scripts.js";
import { featuresOfStyles } from "./styles.js";
import { lacking, OLDEST } from "./support.js";
import { newSyntax } from "./syntax.js";

const [folder, declarations] = process.argv.slice(2);
const declared = Object.entries(JSON.parse(readFileSync(declarations, "utf8"))).flatMap(([feature, reasons]) =>
  Object.entries(reasons).map(([file, reason]) => ({ feature, file, reason })),
);
const files = readdirSync(folder, { recursive: true })
  .filter((file) => /\.(js|css)$/.test(file))
  .map((file) => file.replaceAll(sep, "/"))
  .sort();
const scripts = featuresOfScripts(files.filter((file) => file.endsWith(".js")).map((file) => resolve(folder, file)));

function tooNewIn(path) {
  const source = readFileSync(path, "utf8");
  const uses = scripts.get(path) ?? featuresOfStyles(source);
  const judged = uses.map((use) => ({ ...use, browsers: lacking(use.feature) })).filter((use) => use.browsers.length);
  return scripts.has(path) ? [...newSyntax(source), ...judged] : judged;
}

/** A declaration covers a feature with its parts, in one file or, for "*", in any. */
const covers = (declaration, feature, file) =>
  `${feature}.`.startsWith(`${declaration.feature}.`) && [file, "*"].includes(declaration.file);

const faults = new Set();
const unused = new Set(declared);
for (const file of files)
  for (const { feature, line = 1, browsers } of tooNewIn(resolve(folder, file))) {
    const declaration = declared.find((each) => each.reason && covers(each, feature, file));
    if (declaration) unused.delete(declaration);
    else faults.add(`${folder}/${file}:${line}: not in ${browsers.join(" or ")}: ${feature}`);
  }
for (const { feature, file } of unused) faults.add(`${declarations}: declared, but not needed: ${feature} in ${file}`);

for (const fault of faults) console.error(fault);
if (faults.size) {
  console.error(`Use something older, or give it a fallback. If it is guarded or harmless, say so in ${declarations}.`);
  process.exitCode = 1;
} else console.log(`${files.length} files suit ${OLDEST.map((old) => old.name).join(" and ")}.`);
