import { receiptOf } from "./receipt.js";

/** @import { View } from "../types.js" */

let hasBegun = false;

/** @param {View} view */
export const isAuditable = (view) => Boolean(view.result) && (view.dealer !== null || receiptOf(view.match) !== null);

/**
 * The verifier is fetched only once there is something to verify, to keep it from the first card's way.
 * @param {View} view
 */
export async function auditOnceOver(view) {
  if (hasBegun || !isAuditable(view)) return;
  hasBegun = true;
  await (await import("./audit.js")).audit(view);
}
