// The cards on the saved page. One whose mark is taken off stays until the list is started again,
// so that a mistake can be undone and nothing moves under the pointer.

import * as Data from "../data/catalogue.js";
import * as Marks from "../marks/marks.js";
import * as Titles from "../marks/titles.js";
import * as Finder from "../search/finder.js";
import { button, element, fillWithNodes, select } from "../support/dom.js";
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
  const card = element(
    "li",
    { class: "card departed", "data-paper": id },
    element("h3", {}, element("span", { tabindex: "-1" }, ...Titles.stored(id))),
    element("p", { class: "by" }, gettext("No longer in this catalogue. Your marks are kept in case it returns.")),
    element("div", { class: "card-foot" }),
  );
  // The card is whole without the offer, which needs the search's files.
  offerSuccessor(card, id).catch(() => {});
  return card;
}

/** @param {string} title */
const wordsOf = (title) => new Set(title.toLowerCase().match(/[\p{L}\p{N}]+/gu));

/**
 * A paper whose title was corrected may have a new id. The reader decides whether it is the same.
 * @param {HTMLElement} card
 * @param {string} id
 */
async function offerSuccessor(card, id) {
  const words = wordsOf(Marks.get(id).title);
  const [best] = words.size ? (await Finder.find([...words].join(" OR "))).ids : [];
  const paper = best && (await Data.paper(best));
  if (!paper) return;
  const own = wordsOf(paper.cite.csl.title);
  if (2 * [...own].filter((word) => words.has(word)).length <= Math.max(own.size, words.size)) return;
  const move = button({ class: "button" }, gettext("Move my marks there"), async () => {
    if (!(await Marks.move([[id, paper.id]]))) return;
    await Marks.change(paper.id, Titles.of(paper));
    card.remove();
  });
  const title = select("h3 a", Data.card(paper));
  select(".by", card).after(element("p", {}, ...fillWithNodes(gettext("Is it now {title}?"), { title }), " ", move));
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
