// Says whether this device can take pushes, and subscribes it when its owner asks.
import { find } from "../site/dom.js";

const panel = find("#push");
const form = /** @type {HTMLFormElement} */ (find("#subscribe"));
const WORKER = new URL("./service-worker.js", import.meta.url).pathname;

/** @param {string} state */
function show(state) {
  for (const part of panel.querySelectorAll("[data-state]"))
    part.toggleAttribute("hidden", !part.getAttribute("data-state")?.split(" ").includes(state));
}

/**
 * @param {string} selector
 * @param {string | undefined} value
 */
function fillIn(selector, value) {
  /** @type {HTMLInputElement} */ (find(selector)).value = value ?? "";
}

function hindrance() {
  if (!isSecureContext) return "insecure";
  if ("PushManager" in window && "Notification" in window && "serviceWorker" in navigator)
    return Notification.permission === "denied" ? "denied" : null;
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return isApple ? "home-screen" : "unsupported";
}

/** The worker looks after no page, so `serviceWorker.ready` would never come. */
async function pushManager() {
  const registration = await navigator.serviceWorker.register(WORKER);
  const starting = registration.active ? null : (registration.installing ?? registration.waiting);
  while (starting && !["activated", "redundant"].includes(starting.state))
    await new Promise((resume) => starting.addEventListener("statechange", resume, { once: true }));
  return registration.pushManager;
}

async function subscribe() {
  // First, while the tap still counts.
  const permission = await Notification.requestPermission();
  if (permission !== "granted") return show(permission === "denied" ? "denied" : "off");
  const manager = await pushManager();
  // An earlier one may have expired, or be under another key.
  await (await manager.getSubscription())?.unsubscribe();
  const subscription = await manager.subscribe({ userVisibleOnly: true, applicationServerKey: panel.dataset.key });
  const { endpoint, keys } = subscription.toJSON();
  for (const [name, value] of Object.entries({ endpoint, ...keys })) fillIn(`#subscribe [name=${name}]`, value);
  form.submit();
}

async function showState() {
  const why = hindrance();
  if (why) return show(why);
  const known = panel.dataset.endpoint && (await (await pushManager()).getSubscription());
  show(known && known.endpoint === panel.dataset.endpoint ? "on" : "off");
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = /** @type {HTMLButtonElement} */ (find("button", form));
  button.disabled = true;
  await subscribe().catch(() => show("failed"));
  button.disabled = false;
});
fillIn("#zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
if (panel.dataset.key) showState().catch(() => show("unsupported"));
