// Shows a pushed notice, and opens its page when it is tapped. It caches nothing and answers no request.

const worker = /** @type {any} */ (self); // the type check knows only a page's globals

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, url, ...options } = event.data.json();
  const icon = "/static/icons/icon-192.png";
  event.waitUntil(worker.registration.showNotification(title, { ...options, icon, data: { url } }));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(openPage(new URL(event.notification.data.url, location.origin).href));
});

/** @param {string} url */
async function openPage(url) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.find((page) => page.url === url)?.focus() ?? worker.clients.openWindow(url);
}
