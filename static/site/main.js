import { followBracketPaths } from "../tournaments/bracket.js";
import { askBeforePosting, showRelevantFields } from "./forms.js";
import { shareOnRequest } from "./share.js";
import { showTimesInViewersZone } from "./times.js";

showTimesInViewersZone(document);
showRelevantFields();
askBeforePosting();
shareOnRequest();
followBracketPaths();
// A form that comes back with a fault or a preview may be far down the page.
document.querySelector("form [role=alert]")?.scrollIntoView({ block: "center" });
// On a phone the tabs scroll sideways.
const currentTab = document.querySelector(".tabs [aria-current]");
currentTab?.parentElement?.scrollTo(currentTab.getBoundingClientRect().left - innerWidth / 3, 0);

// The socket library is fetched only by pages that have something to keep up to date.
if (document.querySelector('[data-live]:not([data-live=""])')) import("./live.js");
if (document.querySelector("[data-next]"))
  Promise.all([import("./live.js"), import("../notices/next.js")])
    .then(([{ socket }, { followNext }]) => followNext(socket))
    .catch(startAfresh);

/** A browser does not ask again for a module that it failed to get, and the card would stand still all evening. */
function startAfresh() {
  setInterval(async () => {
    const isBack = await fetch("/healthz").then(
      ({ ok }) => ok,
      () => false,
    );
    const isFilledIn = [...document.querySelectorAll("input")].some((input) => input.value !== input.defaultValue);
    if (isBack && !isFilledIn) location.reload();
  }, 10_000);
}
