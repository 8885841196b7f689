// matrix.html: draws what the address asks for. The query and the filters are those of the search page.

import * as Data from "../data/catalogue.js";
import { download } from "../export/deliver.js";
import * as Address from "../results/address.js";
import * as FilterPanel from "../results/filter-panel.js";
import * as Filters from "../results/filters.js";
import * as Finder from "../search/finder.js";
import { paperCount, select, selectAll } from "../support/dom.js";
import { gettext, ngettext } from "../support/gettext.js";
import { cross, sideOf, withUnusedLast } from "./crossing.js";
import * as Files from "./files.js";
import { looksOf, tableOf } from "./table.js";
/** @import { Side } from "./crossing.js" */

const TYPING_PAUSE_MS = 200;
const view = select("[data-matrix]");
const status = select("[data-matrix-status]");
const holder = select("[data-matrix-table]");
const notes = select("[data-matrix-notes]");
const box = /** @type {HTMLInputElement} */ (select("[name=q]", view));
const menus = /** @type {HTMLSelectElement[]} */ (selectAll("select[data-default]", view));
const [rowMenu, columnMenu, showMenu] = menus;
const buttons = /** @type {HTMLButtonElement[]} */ (selectAll("[data-export]", view));

let latest = 0;
let timer = 0;
let shownColumns = "";
/** The table on screen, as each kind of file. @type {Record<string, () => [type: string, text: string]>} */
let files = {};

function readMenus() {
  const parameters = new URLSearchParams(location.search);
  for (const menu of menus) {
    menu.value = parameters.get(menu.name) ?? "";
    if (!menu.value) menu.value = menu.dataset.default ?? "";
  }
  // Only topics can be crossed with themselves: two values of any other filter mean either of them.
  if (rowMenu.value === columnMenu.value && rowMenu.value !== "tag") {
    const yielding = parameters.has("rows") ? columnMenu : rowMenu;
    yielding.selectedIndex = (yielding.selectedIndex + 1) % yielding.length;
  }
}

function writeMenus() {
  const address = new URL(location.href);
  for (const menu of menus) address.searchParams.set(menu.name, menu.value);
  if (showMenu.value === showMenu.dataset.default) address.searchParams.delete("show");
  history.pushState(null, "", address);
  update();
}

/**
 * The rows of the papers that the query finds. A question only ranks papers, so its answers cannot be counted.
 * @param {string} query
 * @returns {Promise<{papers: number[], remark: string}>}
 */
async function papersWith(query) {
  const [found, rowOf] = await Promise.all([query.trim() ? Finder.find(query) : null, Data.rows()]);
  if (!found) return { papers: [...rowOf.values()], remark: "" };
  if (found.error) return { papers: [], remark: found.error };
  if (found.main && !found.exact)
    return {
      papers: [],
      remark: gettext("This search only ranks papers, so they cannot be counted. Try fewer words."),
    };
  const remark = found.corrected && gettext("Searched for “{query}”.", { query: found.corrected });
  return { papers: found.among((rows) => rows).main, remark };
}

/**
 * @param {Side} side
 * @param {number[]} papers
 */
function notesOn({ title: filter, placesOf, leftOut }, papers) {
  const sizes = papers.map((paper) => placesOf(paper).length);
  const without = sizes.filter((size) => !size).length;
  return [
    leftOut &&
      ngettext("{filter}: {count} rare value is left out.", "{filter}: {count} rare values are left out.", leftOut, {
        filter,
      }),
    without &&
      ngettext(
        "{filter}: {count} paper has none of these values.",
        "{filter}: {count} papers have none of these values.",
        without,
        { filter },
      ),
    sizes.some((size) => size > 1) &&
      gettext("{filter}: a paper can have several values, and a total counts it once.", { filter }),
  ];
}

/** @param {number} turn */
async function draw(turn) {
  Address.learn(await Data.catalogue());
  readMenus();
  const search = Address.read();
  const [{ papers: found, remark }, filters, rows, columns] = await Promise.all([
    papersWith(search.q),
    Filters.load(search.filters, FilterPanel.opened),
    sideOf(rowMenu.value, search.filters),
    sideOf(columnMenu.value, search.filters),
  ]);
  if (turn !== latest) return;
  if (box.value.trim() !== search.q.trim() && !timer) box.value = search.q;
  const papers = filters.keep(found);
  const crossing = cross(withUnusedLast(rows, papers), withUnusedLast(columns, papers), papers);
  const looks = looksOf(crossing, showMenu.value === "shares");
  holder.replaceChildren(tableOf(crossing, looks, search, holder.clientWidth));
  // Most papers are recent, so a row of years that does not fit opens at its end.
  if (columns.name !== shownColumns) holder.scrollLeft = columns.name === "year" ? holder.scrollWidth : 0;
  shownColumns = columns.name;
  FilterPanel.show(filters.groups(found));

  // A table of zeros would pass for a finding.
  const isRefused = !found.length && Boolean(remark);
  holder.hidden = isRefused;
  const cells = crossing.counts.slice(0, -1).flatMap((line) => line.slice(0, -1));
  const gaps = ngettext("{count} empty cell", "{count} empty cells", cells.filter((count) => !count).length);
  status.textContent = isRefused ? remark : [paperCount(papers.length), gaps, remark].filter(Boolean).join(" · ");
  const said = [rows, columns].flatMap((side) => notesOn(side, papers));
  notes.textContent = [...new Set(said)].filter(Boolean).join(" ");
  const narrowed = [search.q, ...selectAll("[data-active-filters] .chip").map((chip) => chip.textContent)];
  const title = [`${rows.title} × ${columns.title}`, ...narrowed, paperCount(papers.length)]
    .filter(Boolean)
    .join(" · ");
  files = {
    csv: () => ["text/csv", Files.csv(crossing)],
    svg: () => ["image/svg+xml", Files.svg(crossing, looks, title)],
  };
}

async function update() {
  const turn = ++latest;
  view.ariaBusy = "true";
  try {
    await draw(turn);
  } catch (error) {
    console.error(error);
    const cause = await Data.explain(error);
    if (turn !== latest) return;
    status.textContent = cause;
    holder.replaceChildren();
    files = {};
  }
  for (const button of buttons) button.disabled = !files.csv || Boolean(holder.hidden);
  if (turn === latest) view.ariaBusy = "false";
}

/** @param {boolean} replace Whether it continues the last step for the back button. */
function search(replace) {
  clearTimeout(timer);
  timer = 0;
  Address.write({ q: box.value }, { replace });
}

box.addEventListener("input", () => {
  clearTimeout(timer);
  view.ariaBusy = "true";
  timer = setTimeout(search, TYPING_PAUSE_MS, Boolean(Address.read().q));
});
select("form", view).addEventListener("submit", (event) => {
  event.preventDefault();
  search(false);
});
for (const [menu, other] of [
  [rowMenu, columnMenu],
  [columnMenu, rowMenu],
]) {
  let before = "";
  menu.addEventListener("focus", () => (before = menu.value));
  menu.addEventListener("change", () => {
    if (menu.value === other.value && menu.value !== "tag" && before) other.value = before;
    before = menu.value;
  });
}
for (const menu of menus) menu.addEventListener("change", writeMenus);
select("[data-swap]").addEventListener("click", () => {
  [rowMenu.value, columnMenu.value] = [columnMenu.value, rowMenu.value];
  writeMenus();
});
for (const button of buttons) {
  const kind = button.dataset.export ?? "";
  button.addEventListener("click", () => download(`${rowMenu.value}-by-${columnMenu.value}.${kind}`, ...files[kind]()));
}

// The table needs the page's whole width, so the filters open only when asked.
/** @type {HTMLDetailsElement} */ (select("[data-filters]")).open = false;
FilterPanel.whenOpened(update);
Address.onChange(update);
addEventListener("popstate", update);
update();
