/** Highlights a pair's path in place. The address keeps the choice, so that a live update draws it too. */
export function followBracketPaths() {
  document.addEventListener("click", (event) => {
    const chosen = event.target instanceof Element && event.target.closest(".seat[data-entry]");
    if (!(chosen instanceof HTMLElement)) return;
    event.preventDefault();
    const entry = chosen.dataset.entry ?? "";
    for (const seat of document.querySelectorAll(".seat[data-entry]")) {
      seat.classList.toggle("chosen", seat.getAttribute("data-entry") === entry);
    }
    for (const tie of document.querySelectorAll(".bracket .tie")) {
      tie.classList.toggle("on-path", tie.querySelector(".chosen") !== null);
    }
    const address = new URL(location.href);
    address.searchParams.set("path", entry);
    history.replaceState(null, "", address);
  });
}
