// Keeps a marked paper's title with its mark, to name it by if it leaves the catalogue.

import * as Data from "../data/catalogue.js";
import { parseHtml } from "../support/dom.js";
import * as Marks from "./marks.js";
/** @import { PaperData } from "../data/catalogue.js" */
/** @import { Mark } from "./format.js" */

const DERIVED = " [derived headline]";
const MATHML = "http://www.w3.org/1998/Math/MathML";
const INLINE = ["b", "code", "em", "i", "strong", "sub", "sup"];
const FORMULA =
  /^(?:math|m(?:i|n|o|s|text|space|row|frac|sqrt|root|style|padded|phantom|sub|sup|subsup|under|over|underover|multiscripts|prescripts|table|tr|td))$/;
const ATTRIBUTES = [
  "accent",
  "accentunder",
  "form",
  "linethickness",
  "lspace",
  "mathvariant",
  "rspace",
  "stretchy",
  "width",
];

/**
 * A copy that has only text, emphasis and formulas. Stored markup can come from anyone's backup.
 * @param {Node} parent
 * @returns {(Node | string)[]}
 */
function safeCopy(parent) {
  return [...parent.childNodes].flatMap((node) => {
    if (!(node instanceof Element)) return node instanceof Text ? [node.data] : [];
    const name = node.localName;
    if (name === "annotation") return [];
    if (!FORMULA.test(name) && !INLINE.includes(name)) return safeCopy(node);
    const copy = INLINE.includes(name) ? document.createElement(name) : document.createElementNS(MATHML, name);
    for (const { name, value } of node.attributes) if (ATTRIBUTES.includes(name)) copy.setAttribute(name, value);
    copy.append(...safeCopy(node));
    return [copy];
  });
}

/**
 * @param {HTMLElement} heading A paper's title on the page.
 * @param {boolean} derived
 * @returns {Pick<Mark, "title" | "markup">}
 */
export function read(heading, derived) {
  const copy = document.createElement("span");
  copy.append(...safeCopy(heading), derived ? DERIVED : "");
  return { title: copy.textContent?.trim() ?? "", markup: copy.childElementCount ? copy.innerHTML.trim() : "" };
}

/**
 * @param {PaperData} paper
 * @returns {Pick<Mark, "title" | "markup">}
 */
export function of(paper) {
  const card = Data.card(paper);
  const { markup } = read(card.querySelector("h3 a") ?? card, Boolean(card.querySelector("h3 .derived")));
  return { title: paper.cite.csl.title, markup };
}

/**
 * The text of a formula on the page has lost its powers and fractions. The build's own text has them.
 * @param {string} id
 */
export async function correctText(id) {
  const paper = await Data.paper(id);
  if (paper && Marks.get(id).markup) Marks.change(id, { title: of(paper).title });
}

/**
 * @param {string} id
 * @returns {(Node | string)[]} The title as it was when the paper was marked.
 */
export function stored(id) {
  const { title, markup } = Marks.get(id);
  if (!markup) return [title || id];
  return safeCopy(parseHtml(markup));
}
