// saved.html: one of the reader's own lists, or a preview of a list that was shared with them.

import * as ListDialogs from "../cards/list-dialogs.js";
import * as ScrollPosition from "../cards/scroll-position.js";
import * as Data from "../data/catalogue.js";
import * as ExportMenu from "../export/menu.js";
import * as Share from "../export/share.js";
import * as MarkFormat from "../marks/format.js";
import * as Marks from "../marks/marks.js";
import * as Titles from "../marks/titles.js";
import * as Notice from "../page/notice.js";
import { button, element, openDialog, select, selectAll } from "../support/dom.js";
import { formatNumber, gettext, ngettext } from "../support/gettext.js";
import * as Backup from "./backup.js";
import * as SavedList from "./list.js";
import * as SuggestionPanel from "./suggestion-panel.js";
/** @import { PaperData } from "../data/catalogue.js" */
/** @import { Mark } from "../marks/format.js" */

/** @type {Map<string, "saved" | "note" | "read">} */
const VIEWS = new Map([
  ["#saved", "saved"],
  ["#noted", "note"],
  ["#read", "read"],
]);
const NAMED = "#in=";
/** @typedef {{papers: PaperData[], unknown: number, name: string}} SharedList */

const heading = select("h1");
const ownTitle = heading.textContent;
const views = select("[data-views]");
const newList = button({ class: "tool" }, gettext("New list…"), () =>
  ListDialogs.askName(
    gettext("New list"),
    gettext("Create"),
    "",
    async (name) => (await Marks.addList(name)) && goTo(name),
  ),
);
const listTools = element(
  "p",
  { class: "desk-actions", hidden: "" },
  button({ class: "tool" }, gettext("Rename…"), rename),
  button({ class: "tool" }, gettext("Delete this list…"), remove),
);
const emptyList = element(
  "p",
  { class: "desk-empty", hidden: "" },
  gettext("This list is empty. Choose the list button beside any paper, or press l on it."),
);
const toPhone = button({ class: "button" }, gettext("Send to phone"), () =>
  Notice.watch(Share.offerCodes(listed(), listName()), "code"),
);

/** The address of the list that is shown, from its "#". */
let view = "#saved";
/** @type {SharedList | null} */
let shared = null;

/** @param {string} name A named list, or "" for the saved papers. */
const hashOf = (name) => (name ? NAMED + encodeURIComponent(name) : "#saved");
/** @param {string} hash */
const nameOf = (hash) => Marks.lists().find((name) => hashOf(name) === hash) ?? "";
/** @param {string} hash */
const idsOf = (hash) => (VIEWS.has(hash) ? Marks.ids(VIEWS.get(hash)) : Marks.inList(nameOf(hash)));
const listName = () => shared?.name ?? nameOf(view);
const listed = () => (shared ? shared.papers.map((paper) => paper.id) : idsOf(view));

/** @param {string} name */
function goTo(name) {
  location.hash = hashOf(name);
}

function rename() {
  const from = listName();
  ListDialogs.askName(gettext("Rename the list"), gettext("Rename"), from, async (to) => {
    if (await Marks.renameList(from, to)) goTo(to);
  });
}

function remove() {
  const name = listName();
  const confirm = button({ class: "button primary" }, gettext("Delete"), async () => {
    dialog.close();
    if (await Marks.renameList(name, "")) goTo("");
  });
  const warning = element("p", {}, gettext("Its papers keep their stars, notes and other lists."));
  const dialog = openDialog(gettext("Delete “{name}”?", { name }), [warning], [confirm]);
}

function storageWarning() {
  const { size } = Marks.unreadable();
  const unreadable = ngettext(
    "This page cannot read {count} stored mark: damaged, or from a newer version of the site. Nothing was removed, and a backup holds everything.",
    "This page cannot read {count} stored marks: damaged, or from a newer version of the site. Nothing was removed, and a backup holds everything.",
    size,
  );
  return Marks.whyBlocked() || (size ? unreadable : "");
}

/**
 * The shared papers that the reader's own list of that name lacks.
 * @param {SharedList} list
 */
function missing({ papers, name }) {
  return papers.filter(({ id }) => !(name ? Marks.get(id).lists.includes(name) : Marks.get(id).saved));
}

/** @param {SharedList} list */
function describeShared(list) {
  const { papers, unknown, name } = list;
  const fresh = missing(list).length;
  const sentences = [
    ngettext("This link lists {count} paper.", "This link lists {count} papers.", papers.length + unknown),
    unknown &&
      ngettext("{count} of them is not in this catalogue.", "{count} of them are not in this catalogue.", unknown),
    fresh && gettext("Nothing is added to your own list unless you ask."),
    !fresh && papers.length && gettext("Your own list has all that are here."),
  ];
  select("[data-shared-summary]").textContent = sentences.filter(Boolean).join(" ");
  Object.assign(select("[data-shared-add]"), {
    hidden: !fresh,
    textContent: name
      ? ngettext("Add {count} paper to my list “{name}”", "Add {count} papers to my list “{name}”", fresh, { name })
      : ngettext("Add {count} paper to my saved papers", "Add {count} papers to my saved papers", fresh),
  });
  const own = Marks.lists().includes(name) ? name : "";
  Object.assign(select("[data-shared] a"), {
    href: hashOf(own),
    textContent: own ? gettext("Go to my list") : gettext("Go to my saved papers"),
  });
}

function showViews() {
  const links = selectAll(`a[href^="${NAMED}"]`, views);
  const names = Marks.lists();
  // Links that stay are not replaced, which would take the keyboard's focus from them.
  if (String(links.map((link) => link.getAttribute("href"))) !== String(names.map(hashOf))) {
    for (const link of links) link.remove();
    newList.before(
      ...names.map((name) => element("a", { href: hashOf(name) }, name, " ", element("span", { class: "count" }))),
    );
  }
  for (const link of selectAll('a[href^="#"]', views)) {
    const hash = link.getAttribute("href") ?? "";
    link.ariaCurrent = hash === view ? "page" : null;
    select(".count", link).textContent = formatNumber(idsOf(hash).length);
  }
}

function refresh() {
  const [ids, name] = [listed(), listName()];
  showViews();
  const emptyView = shared || ids.length ? "" : view;
  for (const hint of selectAll("[data-empty]")) hint.hidden = `#${hint.dataset.empty}` !== emptyView;
  emptyList.hidden = !emptyView || !name;
  listTools.hidden = Boolean(shared) || !name;
  Object.assign(select("[data-warning]"), { textContent: storageWarning(), hidden: !storageWarning() });
  Share.withdrawUnlessFor(ids, name);
  if (shared) describeShared(shared);
  else Notice.watch(SuggestionPanel.update(name), "suggestions");
  return Notice.watch(SavedList.show(ids), "list");
}

/** @param {{ids: string[], name: string}} link */
async function lookUpShared({ ids, name }) {
  const found = await Data.papers(ids);
  const papers = new Map(found.flatMap((paper) => (paper ? [[paper.id, paper]] : [])));
  return {
    papers: [...papers.values()],
    unknown: found.filter((paper) => !paper).length,
    name: ListDialogs.nameFor(name),
  };
}

async function route() {
  const { hash } = location;
  const link = Share.received();
  const list = link && (await lookUpShared(link));
  if (hash !== location.hash) return;
  shared = list;
  view = VIEWS.has(hash) || nameOf(hash) ? hash : "#saved";
  if (!shared) heading.textContent = listName() || ownTitle;
  else if (shared.name) heading.textContent = gettext("A shared list: {name}", { name: shared.name });
  else heading.textContent = gettext("A shared list");
  select("[data-shared]").hidden = !shared;
  for (const own of [...selectAll("[data-views], [data-own], [data-share]"), toPhone]) own.hidden = Boolean(shared);
  select("[data-desk]").hidden = false;
  SavedList.clear(ScrollPosition.length());
  await refresh();
  ScrollPosition.restore();
}

async function addShared() {
  if (!shared) return;
  const { name } = shared;
  const now = Date.now();
  /** @type {[string, Mark][]} */
  const marks = missing(shared).map((paper, place) => [
    paper.id,
    { ...MarkFormat.NONE, ...Titles.of(paper), ...(name ? { lists: [name] } : { saved: true }), at: now + place },
  ]);
  const count = await Marks.merge(marks, name ? [name] : []);
  if (count === null) return;
  Notice.say(ngettext("Added {count} paper.", "Added {count} papers.", count));
  select("[data-shared] a").focus();
}

const open = () => Notice.watch(route(), "link");
const picker = /** @type {HTMLInputElement} */ (select("input[type=file]"));
picker.addEventListener("change", async () => {
  const [file] = picker.files ?? [];
  if (file) await Backup.restore(file);
  picker.value = "";
  open();
});
views.append(newList);
views.after(listTools);
select("[data-desk-list]").after(emptyList);
select("[data-share]").after(toPhone);
select("[data-actions]").prepend(ExportMenu.menu(listed, listName));
select("[data-restore]").addEventListener("click", () => picker.click());
select("[data-back-up]").addEventListener("click", Backup.download);
select("[data-share]").addEventListener("click", () => Share.offerLink(listed(), listName()));
select("[data-shared-add]").addEventListener("click", addShared);
select("[data-more]").addEventListener("click", () => Notice.watch(SavedList.showMore(), "list"));
select("[data-again]").addEventListener("click", () => Notice.watch(SuggestionPanel.show(listName()), "suggestions"));
// "Skip to content" changes the address too, and is no request for another list.
addEventListener("hashchange", () => location.hash === "#main" || open());
Marks.onChange(() => select("[data-desk]").hidden || refresh());
ScrollPosition.follow(SavedList.length);
open();
