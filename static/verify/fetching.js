/** Archives from the site, as the bytes that it sent. */

/** @import { GivenFile } from "./checking/verifier.js" */

const SILENCE_MS = 5000;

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
 * @typedef {object} Waiting
 * @property {AbortSignal} [signal]
 * @property {() => void} [onBytes] hears that the site is still sending
 */

/**
 * @param {string} url
 * @param {Waiting} [waiting]
 * @returns {Promise<GivenFile>}
 */
export async function fetchFile(url, { signal, onBytes } = {}) {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Refused(response.status, (await response.json()).message);
  const [reader, chunks] = [response.body?.getReader(), /** @type {BlobPart[]} */ ([])];
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    chunks.push(read.value);
    onBytes?.();
  }
  return { name: url, bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()) };
}

/**
 * A tournament's chain, an archive at a time: as one file it may be over the limit.
 * @param {string} index the address of its list of archives
 * @param {Waiting} [waiting]
 */
export async function fetchChain(index, waiting) {
  const files = [];
  for (let next = index; next; ) {
    const page = JSON.parse(textOf(await fetchFile(next, waiting)));
    for (const { url } of page.archives) files.push(await fetchFile(url, waiting));
    next = page.next;
  }
  return files;
}

/** @param {GivenFile} file */
export const textOf = ({ bytes }) => new TextDecoder().decode(bytes);

/**
 * Gives up on a site that has fallen silent, and not on one that is only slow.
 * @returns {Waiting}
 */
export function untilSilence() {
  const silence = new AbortController();
  let timer = 0;
  const onBytes = () => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), SILENCE_MS);
  };
  onBytes();
  return { signal: silence.signal, onBytes };
}
