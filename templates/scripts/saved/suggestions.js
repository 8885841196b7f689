// Suggests papers that are like the reader's own, for the saved page and the plan.

import * as Data from "../data/catalogue.js";
import * as Marks from "../marks/marks.js";
import * as Finder from "../search/finder.js";
import { element, fillWithNodes, select } from "../support/dom.js";
import { gettext } from "../support/gettext.js";
/** @import { PaperData } from "../data/catalogue.js" */

/** @typedef {{id: string, from: string}} Suggestion `from` is the closest of the reader's papers. */

// Each paper costs a download, and the latest say most about what the reader wants now.
const LATEST = 100;

/**
 * @param {string[]} ids The reader's papers, the oldest first.
 * @returns {Promise<{basis: string[], ranked: Suggestion[]}>} The best first, without saved and read papers.
 */
export async function rank(ids) {
  const rowOf = ids.length ? await Data.rows() : new Map();
  const basis = ids.filter((id) => rowOf.has(id)).slice(-LATEST);
  if (!basis.length) return { basis, ranked: [] };
  const own = new Set([...ids, ...Marks.ids("saved"), ...Marks.ids("read")]);
  return { basis, ranked: (await Finder.like(basis)).filter(({ id }) => !own.has(id)) };
}

/**
 * A paper's title as a link, with its mark if it is a derived headline.
 * @param {string} id
 */
async function heading(id) {
  return select("h3", Data.card(/** @type {PaperData} */ (await Data.paper(id))));
}

/** @param {Suggestion} suggestion */
export async function row({ id, from }) {
  const [own, closest] = await Promise.all([heading(id), heading(from)]);
  const link = select("a", closest);
  link.replaceWith(element("cite", {}, ...link.childNodes));
  const title = element("span", {}, ...closest.childNodes);
  const reason = element("small", {}, ...fillWithNodes(gettext("Like {title}"), { title }));
  return element("li", { class: "row", "data-paper": id }, ...own.childNodes, reason);
}
