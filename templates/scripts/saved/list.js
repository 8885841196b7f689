// The cards on the saved page. One whose mark is taken off stays until the list is started again,
// so that a mistake can be undone and nothing moves under the pointer.

import * as Data from "../data/catalogue.js";
import * as Titles from "../marks/titles.js";
import { element, select } from "../support/dom.js";
import { gettext } from "../support/gettext.js";

const PAGE = 50;
const list = select("[data-desk-list]");
const more = select("[data-more]");

/** @type {string[]} */
let wanted = [];
let limit = PAGE;
/** @type {Set<string>} */
let asked = new Set();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {string} id */
function departed(id) {
  return element(
    "li",
    { class: "card departed", "data-paper": id },
    element("h3", {}, element("span", { tabindex: "-1" }, ...Titles.stored(id))),
    element("p", { class: "by" }, gettext("No longer in this catalogue. Your marks are kept in case it returns.")),
    element("div", { class: "card-foot" }),
  );
}

async function append() {
  const own = asked;
  const ids = wanted.slice(0, limit).filter((id) => !own.has(id));
  const papers = await Data.papers(ids);
  if (own !== asked) return;
  const cards = papers.map((paper, place) => (paper ? Data.card(paper) : departed(ids[place])));
  for (const id of ids) own.add(id);
  list.append(...cards);
  if (document.activeElement === more) cards[0]?.querySelector("a")?.focus();
  more.hidden = wanted.every((id) => own.has(id));
}

/**
 * Add the papers that are not there yet.
 * @param {string[]} ids
 */
export function show(ids) {
  wanted = ids;
  return (queue = queue.then(append, append));
}

export function showMore() {
  limit += PAGE;
  return show(wanted);
}

/** @param {number} atLeast How many papers to start the next list with. */
export function clear(atLeast) {
  asked = new Set();
  wanted = [];
  limit = Math.max(PAGE, atLeast);
  list.replaceChildren();
}

export const length = () => list.children.length;
