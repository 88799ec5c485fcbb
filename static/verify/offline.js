/** The verifier as one file. It knows no site, so its user says whose key to expect. */

import { find } from "../site/dom.js";
import { asFile } from "./check.js";
import { Report } from "./report.js";
import { changeLanguage, words } from "./words.js";

const field = /** @type {HTMLInputElement} */ (find("#expected-key"));
// From file:// a worker can come only from a data: URL. It runs this same program, which then has no document.
const script = new URL(`data:text/javascript;charset=utf-8,${encodeURIComponent(find("#program").textContent)}`);
const report = new Report({ standingOf, script });

const typed = () => field.value.replace(/[\s:-]/g, "").toLowerCase();
const isWhole = () => /^([0-9a-f]{16}|[0-9a-f]{64})$/.test(typed());

/** @param {string} key */
function standingOf(key) {
  if (!isWhole()) return "unnamed";
  return key.startsWith(typed()) ? "named" : "misnamed";
}

function drawKeyFault() {
  find("#expected-key-fault").textContent = typed() && !isWhole() ? words.notAFingerprint : "";
}

field.addEventListener("input", () => {
  drawKeyFault();
  report.redrawVerdict();
});
for (const link of document.querySelectorAll("a[lang]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    changeLanguage(link.getAttribute("lang") ?? "");
    drawKeyFault();
    report.redraw();
  });
}
changeLanguage((location.search.slice(1) || navigator.language).startsWith("en") ? "en" : "tr");

const evidence = document.querySelector("#evidence")?.textContent;
if (evidence) report.checkAndShow(async () => [asFile(words.thisFile, evidence)]);
