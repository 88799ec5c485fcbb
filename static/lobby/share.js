/** A button marked `data-shares="INPUT_ID"` hands that link to the phone's share sheet, or else copies it. */
export function shareLinksOnRequest() {
  document.addEventListener("click", ({ target: button }) => {
    if (!(button instanceof HTMLElement)) return;
    const link = document.getElementById(button.dataset.shares ?? "");
    if (!(link instanceof HTMLInputElement)) return;
    if (navigator.share) {
      navigator.share({ url: link.value }).catch(() => {}); // the sheet was closed
      return;
    }
    link.select();
    // navigator.clipboard does not exist on plain http, as on a club's Wi-Fi.
    if (document.execCommand("copy")) button.textContent = button.dataset.done ?? "";
  });
}
