// A search for papers like others. Its address starts with `like:ID`, and the reader sees a chip with the title.

import * as Data from "../data/catalogue.js";
import { button, element, select } from "../support/dom.js";
import { gettext, ngettext } from "../support/gettext.js";
import * as Address from "./address.js";

const LIKE = /^like:([0-9a-f]{12}(?:,[0-9a-f]{12})*|saved|"list:(?:[^"]|"")+")(?: +|$)/;

const chip = button({ class: "chip" }, "", () => Address.write({ q: split(Address.read().q).words }));
const holder = element("ul", { class: "chips", "data-like": "", hidden: "" }, element("li", {}, chip));
select("[data-active-filters]").before(holder);

/**
 * @param {string} query
 * @returns {{examples: string, words: string}} What follows `like:`, and the rest of the query.
 */
export function split(query) {
  return { examples: LIKE.exec(query)?.[1] ?? "", words: query.replace(LIKE, "") };
}

/** @param {string} examples */
async function inWords(examples) {
  if (examples === "saved") return gettext("More like your saved papers");
  if (examples.startsWith('"')) {
    return gettext("Like your list “{name}”", { name: examples.slice('"list:'.length, -1).replaceAll('""', '"') });
  }
  const ids = examples.split(",");
  const paper = ids.length === 1 && (await Data.paper(examples).catch(() => null));
  return paper
    ? gettext("Like “{title}”", { title: Data.titleOf(paper) })
    : ngettext("Like {count} chosen paper", "Like {count} chosen papers", ids.length);
}

/**
 * Shows or hides the chip, and gives its words.
 * @param {string} examples
 */
export async function show(examples) {
  const label = examples && (await inWords(examples));
  if (examples === split(Address.read().q).examples) {
    Object.assign(chip, { textContent: label, ariaLabel: gettext("Remove filter {label}", { label }) });
    holder.hidden = !label;
  }
  return label;
}
