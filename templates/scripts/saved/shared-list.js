// The offer above a list that came as a link: to add its papers, or to take it in place of the reader's own.

import * as ListDialogs from "../cards/list-dialogs.js";
import * as Data from "../data/catalogue.js";
import * as MarkFormat from "../marks/format.js";
import * as Marks from "../marks/marks.js";
import * as Titles from "../marks/titles.js";
import * as Notice from "../page/notice.js";
import { button, element, select, selectAll } from "../support/dom.js";
import { gettext, ngettext } from "../support/gettext.js";
/** @import { PaperData } from "../data/catalogue.js" */
/** @import { Link } from "../export/share.js" */
/** @import { Mark } from "../marks/format.js" */

/** @typedef {{papers: PaperData[], events: string[], unknown: number, name: string, replaces: boolean}} Received */

const add = select("[data-shared-add]");
const toOwn = select("[data-shared] a");
const replace = button({ class: "button", hidden: "" }, "", () => take(true));
add.addEventListener("click", () => take(false));
add.after(replace);
for (const plan of selectAll('a[href$="plan.html"]').slice(0, 1)) {
  toOwn.after(element("a", { class: "button", href: plan.getAttribute("href") ?? "" }, gettext("Go to the plan")));
}

/** @type {Received | undefined} */
let shown;

/**
 * @param {Link} link
 * @returns {Promise<Received>}
 */
export async function lookUp({ ids, name, replaces }) {
  const found = await Data.papers(ids.filter((id) => !MarkFormat.isEvent(id)));
  return {
    papers: [...new Map(found.flatMap((paper) => (paper ? [[paper.id, paper]] : []))).values()],
    events: ids.filter(MarkFormat.isEvent),
    unknown: found.filter((paper) => !paper).length,
    name: ListDialogs.nameFor(name),
    replaces,
  };
}

/**
 * The ids that only the link has, and those that only the reader's own list of that name has.
 * @param {Received} list
 */
function compare({ papers, events, name }) {
  const own = name ? Marks.inList(name) : [...Marks.ids("saved"), ...Marks.events()];
  const sent = [...papers.map(({ id }) => id), ...events];
  return { fresh: sent.filter((id) => !own.includes(id)), surplus: own.filter((id) => !sent.includes(id)) };
}

/**
 * @param {Received} list
 * @param {(name: string) => string} hashOf The address of one of the reader's own lists.
 */
export function describe(list, hashOf) {
  const { papers, unknown, name, replaces } = (shown = list);
  const { fresh, surplus } = compare(list);
  const sentences = [
    ngettext("This link lists {count} paper.", "This link lists {count} papers.", papers.length + unknown),
    unknown &&
      ngettext("{count} of them is not in this catalogue.", "{count} of them are not in this catalogue.", unknown),
    fresh.length && gettext("Nothing is added to your own list unless you ask."),
    !fresh.length && papers.length && gettext("Your own list has all that are here."),
  ];
  select("[data-shared-summary]").textContent = sentences.filter(Boolean).join(" ");
  const count = fresh.filter((id) => !MarkFormat.isEvent(id)).length;
  const label = name
    ? ngettext("Add {count} paper to my list “{name}”", "Add {count} papers to my list “{name}”", count, { name })
    : ngettext("Add {count} paper to my saved papers", "Add {count} papers to my saved papers", count);
  Object.assign(add, { hidden: !fresh.length, textContent: count ? label : gettext("Add to my plan") });
  Object.assign(replace, {
    hidden: !replaces || !surplus.length,
    textContent: gettext("Replace my list, and drop {count} that this lacks", { count: surplus.length }),
  });
  const own = Marks.lists().includes(name) ? name : "";
  Object.assign(toOwn, {
    href: hashOf(own),
    textContent: own ? gettext("Go to my list") : gettext("Go to my saved papers"),
  });
}

/** @param {boolean} replacing Whether to drop what the link lacks. Notes and other marks stay. */
async function take(replacing) {
  if (!shown) return;
  const { papers, name } = shown;
  const { fresh, surplus } = compare(shown);
  const titles = new Map(papers.map((paper) => [paper.id, Titles.of(paper)]));
  const now = Date.now();
  /** @type {[string, Mark][]} */
  const marks = fresh.map((id, place) => [
    id,
    { ...MarkFormat.NONE, ...titles.get(id), ...(name ? { lists: [name] } : { saved: true }), at: now + place },
  ]);
  const stored = await Marks.merge(marks, name ? [name] : []);
  if (stored === null) return;
  for (const id of replacing ? surplus : []) {
    await Marks.change(id, name ? { lists: Marks.get(id).lists.filter((other) => other !== name) } : { saved: false });
  }
  const count = stored - fresh.filter(MarkFormat.isEvent).length;
  Notice.say(
    replacing ? gettext("Replaced your list.") : ngettext("Added {count} paper.", "Added {count} papers.", count),
  );
  toOwn.focus();
}
