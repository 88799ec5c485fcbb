import { find } from "../../site/dom.js";

find("#print").addEventListener("click", () => window.print());
