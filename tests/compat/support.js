// What the oldest supported phones can do, by MDN's compatibility data. A feature is a path in it: "api.Navigator.share".
import { createRequire } from "node:module";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const OLDEST = [
  { name: "iOS 15.0", mdn: "safari_ios", version: 15, esbuild: "ios15.0" },
  { name: "Chrome 90", mdn: "chrome_android", version: 90, esbuild: "chrome90" },
];

const lookUp = (feature) =>
  feature.split(".").reduce((entry, key) => (entry && Object.hasOwn(entry, key) ? entry[key] : undefined), data);

export const isKnown = (feature) => Boolean(lookUp(feature)?.__compat);

export const partsOf = (feature) => Object.keys(lookUp(feature) ?? {}).filter((key) => key !== "__compat");

/** A release may be "≤37", meaning by then, or false or "preview", meaning none. */
const isBy = (release, version) => Number.parseFloat(String(release).replace("≤", "")) <= version;

/** Whether a release has the whole feature, under its standard name and with no flag. */
export function has(feature, browser, version) {
  return [lookUp(feature).__compat.support[browser] ?? []]
    .flat()
    .filter((way) => !(way.prefix || way.alternative_name || way.flags || way.partial_implementation))
    .some((way) => isBy(way.version_added, version) && !isBy(way.version_removed, version));
}

/** The names of the oldest browsers that lack a feature. */
export function lacking(feature) {
  return isKnown(feature) ? OLDEST.filter((old) => !has(feature, old.mdn, old.version)).map((old) => old.name) : [];
}
