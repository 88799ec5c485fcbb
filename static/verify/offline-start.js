/** Where the offline verifier's one program begins: in its page, or in the worker that the page starts. */

if (globalThis.document) {
  // Before the import, as each module picks its words when it loads.
  const asked = location.search.slice(1) || navigator.language;
  document.documentElement.lang = asked.startsWith("en") ? "en" : "tr";
  import("./offline.js");
} else {
  import("./worker.js");
}
