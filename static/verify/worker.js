/** Runs one verification off the main thread. */

import { verifyFiles } from "./checking/verifier.js";

const MATCHES_A_REPORT = 8;

self.onmessage = ({ data: { files, key, kept } }) => {
  /** @type {import("./checking/verifier.js").Progress} */
  const progress = (done, total) => {
    if (done % MATCHES_A_REPORT === 0) self.postMessage({ done, total });
  };
  self.postMessage({ verdict: verifyFiles(files, { key, kept, progress }) });
};
