import { inPageLanguage } from "../site/language.js";
import { english } from "./words.en.js";
import { turkish } from "./words.tr.js";

export const words = inPageLanguage(english, turkish);
