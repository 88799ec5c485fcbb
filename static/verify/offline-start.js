/** Where the offline verifier's one program begins: in its page, or in the worker that the page starts. */

if (globalThis.document) import("./offline.js");
else import("./worker.js");
