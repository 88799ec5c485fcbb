/** The verifier's door for pages. It asks the server nothing, and works in a module worker. */

/** @import { GivenFile, Options, Verdict } from "./checking/verifier.js" */

/** @type {Worker[]} One that has given its verdict is used again, which spares fetching its modules. */
const idle = [];

/**
 * @param {GivenFile[]} files
 * @param {Options & {signal?: AbortSignal, script?: URL}} [options] `script` is the worker's
 * @returns {Promise<Verdict>}
 */
export function checkFiles(files, { key, kept, progress, signal, script } = {}) {
  const stopped = new DOMException("The check was stopped", "AbortError");
  if (signal?.aborted) throw stopped;
  const worker = idle.pop() ?? new Worker(script ?? new URL("./worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<Verdict>} */
  const verdict = new Promise((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(stopped));
    worker.onerror = (event) => reject(new Error(event.message ?? "The verifier could not be loaded"));
    worker.onmessage = ({ data }) => (data.verdict ? resolve(data.verdict) : progress?.(data.done, data.total));
    worker.postMessage({ files, key, kept });
  });
  verdict.then(
    () => idle.push(worker),
    () => worker.terminate(),
  );
  return verdict;
}

/**
 * @param {string} name
 * @param {string | object} content
 * @returns {GivenFile}
 */
export function asFile(name, content) {
  return { name, bytes: new TextEncoder().encode(typeof content === "string" ? content : JSON.stringify(content)) };
}
