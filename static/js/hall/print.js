import { find } from "../dom.js";

find("#print").addEventListener("click", () => window.print());
