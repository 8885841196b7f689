// The list of results, a page at a time.

import * as Data from "../data/catalogue.js";
import * as Excerpt from "./excerpt.js";
import { element, select } from "../support/dom.js";
import { formatNumber, gettext } from "../support/gettext.js";
/** @import { PaperData } from "../data/catalogue.js" */
/** @import { Found } from "../search/finder.js" */

/**
 * @typedef {object} ResultList
 * @property {string[]} ids In the order shown.
 * @property {number} main How many of the first are the result. The others are near misses, under a divider.
 * @property {Found | null} found
 */

const PAGE = 15;
/** @type {ResultList} */
const EMPTY = { ids: [], main: 0, found: null };
const list = select("[data-results]");
const more = select("[data-find] [data-more]");
const failure = element("p", { class: "find-failure", role: "alert" });
more.parentElement?.before(failure);

let listed = EMPTY;
let shown = 0;

/** @param {ResultList} results */
function divider({ ids, main, found }) {
  const count = formatNumber(ids.length - main);
  const text = found?.exact
    ? gettext("Related papers that do not have every word ({count})", { count })
    : gettext("Less close matches ({count})", { count });
  return element("li", { class: "find-divider", "data-divider": "" }, text);
}

/**
 * @param {ResultList} results
 * @param {number} from
 * @param {number} to
 */
async function items(results, from, to) {
  const { ids, main, found } = results;
  const made = await Promise.all(
    ids.slice(from, to).map(async (id) => {
      const paper = /** @type {PaperData} */ (await Data.paper(id));
      const card = Data.card(paper);
      if (found) Excerpt.show(card, paper.abstract, found);
      return card;
    }),
  );
  return made.flatMap((card, place) => (from + place === main ? [divider(results), card] : card));
}

/** @param {number} count The papers that are in the list now. */
function offerMore(count) {
  shown = Math.min(count, listed.ids.length);
  const left = (shown < listed.main ? listed.main : listed.ids.length) - shown;
  more.parentElement?.toggleAttribute("hidden", !left);
  const values = { count: formatNumber(left) };
  more.textContent =
    shown === listed.main ? gettext("Show less close matches") : gettext("Show more ({count} left)", values);
  failure.replaceChildren();
}

/**
 * Load the first cards. The list changes only when the function that this gives is called.
 * @param {ResultList} results
 * @param {number} [atLeast]
 */
export async function prepare(results, atLeast = 0) {
  const count = Math.max(PAGE, atLeast);
  const first = await items(results, 0, count);
  return () => {
    listed = results;
    list.replaceChildren(...first);
    offerMore(count);
  };
}

async function extend() {
  const [before, from] = [listed, shown];
  const next = await items(before, from, from + 2 * PAGE);
  if (listed !== before || shown !== from) return;
  const hadFocus = document.activeElement === more;
  list.append(...next);
  if (hadFocus)
    next
      .find((item) => item.dataset.paper)
      ?.querySelector("a")
      ?.focus({ preventScroll: true });
  offerMore(from + 2 * PAGE);
}

export function clear() {
  listed = EMPTY;
  list.replaceChildren();
  offerMore(0);
}

// The reader is at the foot of the list, so a failure is reported there.
more.addEventListener("click", () =>
  extend().catch(async (error) => failure.replaceChildren(await Data.explain(error))),
);

/** The ids of the result, without its near misses. */
export const ids = () => listed.ids.slice(0, listed.main);

/** How many cards are on the page. */
export const length = () => shown;
