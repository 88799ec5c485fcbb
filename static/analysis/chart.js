/** The course of a deal: the declarer's tricks with best play, card by card, against the line of the bid. */

/** @import { Verdict } from "./types.js" */

const WIDTH = 340;
const HEIGHT = 96;
/** Room for the numbers. The slider below is inset as much, so that its thumb stands under its card. */
const MARGIN = 16;

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => SVGElement} */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @type {(opening: number, verdicts: Verdict[], bid: number, played: number) => SVGElement} */
export function chart(opening, verdicts, bid, played) {
  const course = [opening, ...verdicts.map(({ tricks }) => tricks)];
  const [fewest, most] = [Math.min(bid - 1, ...course) - 0.5, Math.max(bid, ...course) + 0.5];
  const x = (/** @type {number} */ cards) => MARGIN + ((WIDTH - 2 * MARGIN) * cards) / verdicts.length;
  const y = (/** @type {number} */ tricks) => (HEIGHT * (most - tricks)) / (most - fewest);
  const path = course.map((tricks, cards) => (cards ? `H${x(cards)}V${y(tricks)}` : `M${x(0)} ${y(tricks)}`));
  const levels = new Set([bid, Math.min(...course), Math.max(...course)]);
  return shape(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
    shape("rect", { class: "made", width: WIDTH, height: y(bid - 0.5) }),
    ...[...levels].map((tricks) => shape("text", { x: MARGIN - 2, y: y(tricks) }, String(tricks))),
    shape("path", { class: "now", d: `M${x(played)} 0V${HEIGHT}` }),
    shape("path", { class: "line", d: path.join("") }),
    ...verdicts.flatMap(({ turn, tricks }, index) =>
      turn ? [shape("circle", { cx: x(index + 1), cy: y(tricks), r: 4 })] : [],
    ),
  );
}
