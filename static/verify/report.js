/** What the verify page and the offline file share: taking files, having them checked, and showing the report. */

import { element, find } from "../site/dom.js";
import { checkFiles } from "./check.js";
import { MAX_BYTES } from "./checking/reading.js";
import { archiveViews } from "./views/archive.js";
import { reservationViews, stepsView } from "./views/findings.js";
import { holding } from "./views/pieces.js";
import { verdictView } from "./views/verdict.js";
import { fill, words } from "./words.js";

/** @import { GivenFile, Verdict } from "./checking/verifier.js" */

/**
 * @typedef {object} Surroundings
 * @property {(key: string) => import("./views/verdict.js").KeyStanding} standingOf
 * @property {() => Promise<GivenFile[]>} [kept]
 * @property {URL} [script] the worker's
 */

export class Report {
  #page = find("#verify");
  #status = find("#verify-status");
  #report = find("#verify-report");
  #running = new AbortController();
  /** @type {{files: GivenFile[], verdict: Verdict} | null} */
  #shown = null;
  #surroundings;

  /** @param {Surroundings} surroundings */
  constructor(surroundings) {
    this.#surroundings = surroundings;
    const chooser = /** @type {HTMLInputElement} */ (find("#verify-files"));
    chooser.addEventListener("change", () => {
      this.#checkChosen([...(chooser.files ?? [])]);
      chooser.value = "";
    });
    document.addEventListener("dragover", (event) => {
      event.preventDefault();
      this.#page.classList.add("dragging");
    });
    document.addEventListener("dragleave", () => this.#page.classList.remove("dragging"));
    document.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#page.classList.remove("dragging");
      this.#checkChosen([...(event.dataTransfer?.files ?? [])]);
    });
  }

  /** @param {File[]} chosen */
  #checkChosen(chosen) {
    if (chosen.length) this.checkAndShow(() => Promise.all(chosen.map(read)));
  }

  /** @param {() => Promise<GivenFile[]>} gather */
  checkAndShow(gather) {
    this.run(words.working, words.notChecked, async (signal) => {
      const earlier = this.#shown?.verdict.archives.length ? this.#shown.files : [];
      const files = await gather();
      const verdict = await this.check(files, signal);
      // Receipts alone say nothing, so they join the archives that are already shown.
      if (verdict.ok && !verdict.archives.length && verdict.receipts.length && earlier.length) {
        this.show([...earlier, ...files], await this.check([...earlier, ...files], signal));
      } else this.show(files, verdict);
      find("h2", this.#report).focus();
    });
  }

  /**
   * A new check ends the one before, so that a slow verdict never replaces a newer one.
   * @param {string} waiting
   * @param {string} failure
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  async run(waiting, failure, work) {
    this.#running.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#report.replaceChildren();
    this.say(waiting, "notice", element("progress", { "aria-label": waiting }));
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      this.say(failure, "notice bad");
    }
  }

  /**
   * @param {GivenFile[]} files
   * @param {AbortSignal} signal
   */
  async check(files, signal) {
    const { kept, script } = this.#surroundings;
    const bar = element("progress", { "aria-label": words.working });
    const count = element("span", { "aria-hidden": "true" });
    this.say(words.working, "notice", bar, count);
    /** @type {import("./checking/verifier.js").Progress} */
    const progress = (done, total) => {
      Object.assign(bar, { max: total, value: done });
      count.textContent = fill(words.progress, { done, total });
    };
    return checkFiles(files, { kept: await kept?.(), progress, signal, script });
  }

  /**
   * @param {string} text
   * @param {string} className
   * @param {Node[]} more
   */
  say(text, className, ...more) {
    this.#status.replaceChildren(element("p", { class: className }, text, ...more));
  }

  /**
   * @param {GivenFile[]} files
   * @param {Verdict} verdict
   */
  show(files, verdict) {
    this.#shown = { files, verdict };
    this.#status.replaceChildren();
    this.#report.replaceChildren();
    if (verdict.step !== "format") {
      const findings = element("div", { class: "findings" }, stepsView(verdict), ...reservationViews(verdict));
      holding(this.#report, [findings, ...archiveViews(verdict, this.#page.dataset.match)]);
    }
    this.#report.prepend(this.#verdictView(verdict));
  }

  redraw() {
    if (this.#shown && this.#report.hasChildNodes()) this.show(this.#shown.files, this.#shown.verdict);
  }

  /** For when what is known of the keys has changed. */
  redrawVerdict() {
    if (this.#shown) this.#report.querySelector(".verdict")?.replaceWith(this.#verdictView(this.#shown.verdict));
  }

  /** @param {Verdict} verdict */
  #verdictView(verdict) {
    return verdictView(verdict, this.#surroundings.standingOf, this.#report.querySelector("#fault-place") !== null);
  }
}

/**
 * One byte over the limit is enough to refuse a file.
 * @param {File} file
 */
async function read(file) {
  return { name: file.name, bytes: new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer()) };
}
