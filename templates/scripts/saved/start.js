// saved.html: one of the reader's own lists, or a preview of a list that was shared with them.

import * as ListDialogs from "../cards/list-dialogs.js";
import * as ScrollPosition from "../cards/scroll-position.js";
import * as ExportMenu from "../export/menu.js";
import * as Share from "../export/share.js";
import * as Marks from "../marks/marks.js";
import * as Notice from "../page/notice.js";
import { button, confirmed, element, select, selectAll } from "../support/dom.js";
import { formatNumber, gettext, ngettext } from "../support/gettext.js";
import * as Backup from "./backup.js";
import * as SavedList from "./list.js";
import * as SharedList from "./shared-list.js";
import * as SuggestionPanel from "./suggestion-panel.js";

/** @type {Map<string, "saved" | "note" | "read">} */
const VIEWS = new Map([
  ["#saved", "saved"],
  ["#noted", "note"],
  ["#read", "read"],
]);
const NAMED = "#in=";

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
  Notice.watch(Share.offerCodes([...listed(), ...(view === "#saved" ? Marks.events() : [])], listName()), "code"),
);

/** The address of the list that is shown, from its "#". */
let view = "#saved";
/** @type {SharedList.Received | null} */
let shared = null;
/** The names of the lists, as the tabs show them. @type {string[]} */
let names = [];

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

async function remove() {
  const name = listName();
  const why = gettext("Its papers keep their stars, notes and other lists.");
  if (!(await confirmed(gettext("Delete “{name}”?", { name }), why, gettext("Delete")))) return;
  if (await Marks.renameList(name, "")) goTo("");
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

function showViews() {
  const links = selectAll(`a[href^="${NAMED}"]`, views);
  names = Marks.lists();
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
  // The list was renamed or deleted, perhaps in another tab.
  if (!VIEWS.has(view) && !nameOf(view)) return goTo(Marks.lists().find((name) => !names.includes(name)) ?? "");
  const [ids, name] = [listed(), listName()];
  showViews();
  const emptyView = shared || ids.length ? "" : view;
  for (const hint of selectAll("[data-empty]")) hint.hidden = `#${hint.dataset.empty}` !== emptyView;
  emptyList.hidden = !emptyView || !name;
  listTools.hidden = Boolean(shared) || !name;
  Object.assign(select("[data-warning]"), { textContent: storageWarning(), hidden: !storageWarning() });
  Share.withdrawUnlessFor(ids, name);
  if (shared) SharedList.describe(shared, hashOf);
  else Notice.watch(SuggestionPanel.update(name), "suggestions");
  return Notice.watch(SavedList.show(ids), "list");
}

async function route() {
  const { hash } = location;
  const link = Share.received();
  const list = link && (await SharedList.lookUp(link));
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
select("[data-more]").addEventListener("click", () => Notice.watch(SavedList.showMore(), "list"));
select("[data-again]").addEventListener("click", () => Notice.watch(SuggestionPanel.show(listName()), "suggestions"));
// "Skip to content" changes the address too, and is no request for another list.
addEventListener("hashchange", () => location.hash === "#main" || open());
Marks.onChange(() => select("[data-desk]").hidden || refresh());
ScrollPosition.follow(SavedList.length);
open();
