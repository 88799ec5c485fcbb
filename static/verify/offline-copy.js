/** This browser's copy of the offline verifier, so that evidence saved while the site is down still checks itself. */

import { find } from "../site/dom.js";
import { fetchFile, textOf, untilSilence } from "./fetching.js";
import { inStore } from "./store.js";

const COPIES = { database: "batak-verifier", store: "copies", keyPath: "url" };

/** @returns {Promise<string | null>} the site's present one, or else an earlier one */
export async function offlineVerifier() {
  const { verifier: url = "", digest } = find("[data-verifier]").dataset;
  const kept = (await inStore(COPIES, "readonly", (store) => store.get(url)).catch(() => null))?.result;
  if (kept?.digest === digest) return kept.text;
  const text = await fetchFile(url, untilSilence()).then(textOf, () => null);
  if (text) await inStore(COPIES, "readwrite", (store) => store.put({ url, digest, text })).catch(() => null);
  return text ?? kept?.text ?? null;
}
