// Draws the search that the address asks for. Counts, filters and exports leave out the near misses, which are the
// papers under the divider.

import * as ScrollPosition from "../cards/scroll-position.js";
import * as Data from "../data/catalogue.js";
import * as ExportMenu from "../export/menu.js";
import * as Marks from "../marks/marks.js";
import * as Notice from "../page/notice.js";
import * as PdfMatches from "../pdfs/matches.js";
import * as Finder from "../search/finder.js";
import { paperCount, select } from "../support/dom.js";
import { gettext, ngettext } from "../support/gettext.js";
import * as Address from "./address.js";
import * as FilterPanel from "./filter-panel.js";
import * as Filters from "./filters.js";
import * as ResultCards from "./list.js";
import * as Messages from "./messages.js";
import * as OrderMenu from "./order-menu.js";
import * as YearChart from "./year-chart.js";
/** @import { Found } from "../search/finder.js" */
/** @import { Search } from "./address.js" */
/** @import { ResultList } from "./list.js" */

/** After this long, the results of the last search make way for a message. */
const PATIENCE_MS = 8000;
const view = select("[data-find]");
const heading = select("[data-find-count]");
const tools = select("[data-find-tools]");

/** Answers can arrive out of turn; only the latest question's is drawn. */
let latest = 0;
/** The rows of the result, before filters. @type {number[] | null} */
let unfiltered = null;
let drawnAddress = "";
let drawing = false;
let patience = 0;

/**
 * Every paper as listed, for a search that has no query.
 * @returns {Promise<Found["among"]>}
 */
async function amongAll() {
  const [listed, rowOf] = await Promise.all([Data.listed(), Data.rows()]);
  const rows = listed.map((id) => Number(rowOf.get(id)));
  return (keep) => ({ main: keep(rows), rest: [] });
}

/**
 * @param {ResultList} results
 * @param {string} query
 */
function countInWords({ ids, main, found }, query) {
  if (found?.kind === "like") return ngettext("{count} similar paper", "{count} similar papers", main);
  const obvious = main === ids.length || !/\S\s+\S/.test(query);
  if (!found?.ids.length || (found.exact && obvious)) return paperCount(main);
  if (found.exact) return ngettext("{count} paper with every word", "{count} papers with every word", main);
  return ngettext("{count} best match", "{count} best matches", main);
}

/**
 * @param {Search} search
 * @param {number} turn
 */
async function draw(search, turn) {
  const [found, filters, ranks, ids, catalogue] = await Promise.all([
    search.q.trim() ? Finder.find(search.q) : null,
    Filters.load(search.filters, FilterPanel.opened),
    search.sort ? Data.ranks(search.sort) : null,
    Data.ids(),
    Data.catalogue(),
    Data.shardHashes(),
  ]);
  if (turn !== latest) return;
  const among = found?.among ?? (await amongAll());
  const { main: kept, rest } = among(filters.keep);
  // The other choices are counted among the best without the filters as well.
  const main = [...new Set([...among((rows) => rows).main, ...kept])];
  // Near misses stay in the order of their match: in any other, the farthest would be among the first.
  const ordered = [...(ranks ? kept.toSorted((a, b) => ranks[a] - ranks[b]) : kept), ...rest];
  const results = { ids: ordered.map((row) => ids[row]), main: kept.length, found };
  const showResults = await ResultCards.prepare(results, ScrollPosition.length());
  if (turn !== latest) return;

  unfiltered = main;
  showResults();
  PdfMatches.clear();
  const groups = filters.groups(main);
  FilterPanel.show(groups);
  OrderMenu.show(search, catalogue);
  heading.textContent = countInWords(results, search.q);
  tools.hidden = !kept.length;
  if (kept.length) Messages.results(heading.textContent, found);
  else if (found && !main.length) Messages.nothing(search.q, found);
  else Messages.allFiltered(main.length, ordered.length > 0, found);
  ScrollPosition.restore();
  YearChart.show(groups);
  if (!found || !catalogue.pdfs) return;
  const others = new Set(filters.keep([...ids.keys()]).map((row) => ids[row]));
  for (const id of results.ids.slice(0, results.main)) others.delete(id);
  // The results above do not wait for these, and stay if these fail.
  PdfMatches.show(search.q, found, (id) => (id ? others.has(id) : !search.filters.length));
}

function empty() {
  unfiltered = null;
  ResultCards.clear();
  PdfMatches.clear();
  Messages.clear();
  tools.hidden = true;
}

/** The search goes on, since the file may only be slow. */
function sayStillWaiting() {
  empty();
  heading.textContent = gettext("Searching…");
  Messages.failure(gettext("A part of the site has not arrived yet. Check your connection."));
}

export async function update() {
  if (drawnAddress && drawnAddress === location.search) {
    view.ariaBusy = String(drawing);
    return;
  }
  drawnAddress = location.search;
  const turn = ++latest;
  view.ariaBusy = String((drawing = true));
  clearTimeout(patience);
  patience = setTimeout(sayStillWaiting, PATIENCE_MS);
  try {
    Address.learn(await Data.catalogue());
    const search = Address.read();
    if (Address.isActive(search)) await draw(search, turn);
    else {
      empty();
      heading.textContent = gettext("Searching…");
    }
  } catch (error) {
    console.error(error);
    const cause = await Data.explain(error);
    if (turn !== latest) return;
    drawnAddress = "";
    empty();
    heading.textContent = gettext("Search failed");
    Messages.failure(cause);
  }
  if (turn !== latest) return;
  clearTimeout(patience);
  view.ariaBusy = String((drawing = false));
}

/** Marks change the counts at once, but not the list: a paper should not vanish as it is marked read. */
async function recount() {
  const [turn, rows] = [latest, unfiltered];
  if (!rows || drawing) return;
  try {
    const filters = await Filters.load(Address.read().filters, FilterPanel.opened);
    if (turn === latest) FilterPanel.show(filters.groups(rows));
    Notice.withdraw("filters");
  } catch (error) {
    Notice.warn(await Data.explain(error), "filters");
  }
}

tools.append(ExportMenu.menu(ResultCards.ids));
ScrollPosition.follow(ResultCards.length);
Marks.onChange(recount);
FilterPanel.whenOpened(recount);
