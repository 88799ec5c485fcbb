/** The player's own choices, kept on this device. Each is a checkbox of the same name in the menu. */

import { load, save } from "./fair-deal/storage.js";
import { update } from "./state.js";

/** @type {Record<string, boolean>} */
export const settings = { sound: true, vibration: true, fourColours: false, autoPlay: false, ...load("settings") };

/** @param {HTMLElement} menu */
export function bindSettings(menu) {
  for (const box of /** @type {NodeListOf<HTMLInputElement>} */ (menu.querySelectorAll("label input"))) {
    box.checked = settings[box.name];
    box.addEventListener("change", () => {
      settings[box.name] = box.checked;
      save("settings", settings);
      update();
    });
  }
}
