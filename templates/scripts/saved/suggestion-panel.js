// The suggestions beside a list on the saved page, and the link that opens them as a search to filter.

import * as Marks from "../marks/marks.js";
import { element, select } from "../support/dom.js";
import { gettext } from "../support/gettext.js";
import { siteRoot } from "../support/site.js";
import * as Suggestions from "./suggestions.js";

const SHOWN = 8;
const section = select("[data-suggestions]");
const again = select("[data-again]", section);
const ownTitle = select("h2", section).textContent;
const all = element("a", {}, gettext("See more, with filters"));
again.parentElement?.before(element("p", { class: "more" }, all));
let shownFor = "";

/** @param {string} list A named list, or "" for the saved papers. */
const papersOf = (list) => (list ? Marks.inList(list) : Marks.ids("saved"));
/** @param {string} list */
const stateOf = (list) => `${papersOf(list)} ${Marks.ids("saved")} ${Marks.ids("read")}`;

/** @param {string} list */
export async function show(list) {
  const wanted = (shownFor = stateOf(list));
  const { basis, ranked } = await Suggestions.rank(papersOf(list));
  const rows = await Promise.all(ranked.slice(0, SHOWN).map(Suggestions.row));
  if (wanted !== shownFor) return;
  select("h2", section).textContent = list ? gettext("More like this list") : ownTitle;
  select("ol", section).replaceChildren(...rows);
  select("[data-none]", section).hidden = rows.length > 0;
  all.hidden = !rows.length;
  const examples = list ? `"list:${list.replaceAll('"', '""')}"` : "saved";
  all.href = `${siteRoot}index.html?${new URLSearchParams({ q: `like:${examples}` })}`;
  section.hidden = !basis.length;
  if (document.activeElement === again) rows[0]?.querySelector("a")?.focus();
  again.hidden = true;
}

/**
 * A reader who is working through the suggestions keeps them in place, and asks for new ones.
 * @param {string} list
 */
export async function update(list) {
  if (stateOf(list) === shownFor) return;
  if (section.matches(":focus-within, :hover")) again.hidden = false;
  else await show(list);
}
