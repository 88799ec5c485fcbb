/** Shows a part marked `data-when="format:swiss individual"` only while that field has one of those values. */
export function showRelevantFields() {
  const update = () => {
    for (const part of document.querySelectorAll("[data-when]")) {
      const form = part.closest("form");
      if (!form || !(part instanceof HTMLElement)) continue;
      const [name, values] = (part.dataset.when ?? "").split(":");
      const hasFault = part.querySelector(".fault") !== null;
      part.hidden = !hasFault && !values.split(" ").includes(String(new FormData(form).get(name)));
    }
  };
  document.addEventListener("change", update);
  update();
}

export function askBeforePosting() {
  document.addEventListener("submit", (event) => {
    const question = event.target instanceof HTMLFormElement && event.target.dataset.ask;
    if (question && !confirm(question)) event.preventDefault();
  });
}
