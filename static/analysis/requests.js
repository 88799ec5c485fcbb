/** The review's calls to the server. A failure comes back as a message to show. */

import { find } from "../site/dom.js";
import { words } from "./words.js";

const headers = { "X-CSRFToken": find("#review").dataset.token ?? "" };

/** @type {(url: string, options?: RequestInit) => Promise<any>} */
export async function get(url, options) {
  try {
    return await (await fetch(url, { headers, ...options })).json();
  } catch {
    return { message: words.unreachable };
  }
}

/** @type {(url: string, fields?: Record<string, string>) => Promise<any>} */
export const post = (url, fields) => get(url, { method: "POST", body: new URLSearchParams(fields) });
