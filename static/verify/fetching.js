/** Archives from the site, as the bytes that it sent. */

/** @import { GivenFile } from "./checking/verifier.js" */

/** The site's own refusal, in the visitor's language. */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} url
 * @param {AbortSignal} [signal]
 * @returns {Promise<GivenFile>}
 */
export async function fetchFile(url, signal) {
  const response = await answerTo(url, signal);
  return { name: url, bytes: new Uint8Array(await response.arrayBuffer()) };
}

/**
 * A tournament's chain, an archive at a time: as one file it may be over the limit.
 * @param {string} index the address of its list of archives
 * @param {AbortSignal} [signal]
 */
export async function fetchChain(index, signal) {
  const files = [];
  for (let next = index; next; ) {
    const page = await (await answerTo(next, signal)).json();
    for (const { url } of page.archives) files.push(await fetchFile(url, signal));
    next = page.next;
  }
  return files;
}

/**
 * @param {string} url
 * @param {AbortSignal} [signal]
 */
async function answerTo(url, signal) {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Refused(response.status, (await response.json()).message);
  return response;
}
