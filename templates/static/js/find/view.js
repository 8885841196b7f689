"use strict";
/* exported FindView */
/* global Data, Exports, FilterPanel, Filters, Finder, FindMessages, FindState, gettext, Marks, ngettext, Notice,
   OrderMenu, Place, Results, Widgets */

/** Draws what the address asks for. Counts, filters and exports are of the result, without its near misses. */
const FindView = (() => {
  const { part } = Widgets;
  const view = part("[data-find]");
  const heading = part("[data-find-count]");
  const tools = part("[data-find-tools]");

  /** Answers can arrive out of turn; only the latest question's is drawn. */
  let latest = 0;
  /** The rows of the result, before filters. @type {number[] | null} */
  let unfiltered = null;
  let drawnAddress = "";
  let drawing = false;

  /**
   * The papers that the query finds, or else all of them as listed.
   * @param {Search} search
   */
  async function gather({ q }) {
    const [found, rowOf] = await Promise.all([q.trim() ? Finder.find(q) : null, Data.rows()]);
    const rows = (found?.ids ?? (await Data.listed())).map((id) => rowOf.get(id) ?? -1);
    if (rows.includes(-1)) throw new Data.Outdated("The index is of other papers");
    const end = found?.main ?? rows.length;
    return { found, main: rows.slice(0, end), rest: rows.slice(end) };
  }

  /**
   * @param {ResultList} results
   * @param {string} query
   */
  function countInWords({ ids, main, found }, query) {
    const obvious = main === ids.length || !/\S\s+\S/.test(query);
    if (!found?.ids.length || (found.exact && obvious)) return Widgets.count(main);
    if (found.exact) return ngettext("{count} paper with every word", "{count} papers with every word", main);
    return ngettext("{count} best match", "{count} best matches", main);
  }

  /**
   * @param {Search} search
   * @param {number} turn
   */
  async function draw(search, turn) {
    const [{ found, main, rest }, filters, ranks, ids, catalogue] = await Promise.all([
      gather(search),
      Filters.load(search.filters, FilterPanel.opened),
      search.sort ? Data.ranks(search.sort) : null,
      Data.ids(),
      Data.catalogue(),
      Data.shardHashes(),
    ]);
    if (turn !== latest) return;
    const kept = filters.keep(main);
    // Near misses stay in the order of their match: in any other, the farthest would be among the first.
    const ordered = [...(ranks ? kept.toSorted((a, b) => ranks[a] - ranks[b]) : kept), ...filters.keep(rest)];
    const results = { ids: ordered.map((row) => ids[row]), main: kept.length, found };
    const showResults = await Results.prepare(results, Place.length());
    if (turn !== latest) return;

    unfiltered = main;
    showResults();
    const groups = filters.groups(main);
    FilterPanel.show(groups);
    OrderMenu.show(search, catalogue);
    heading.textContent = countInWords(results, search.q);
    tools.hidden = !kept.length;
    if (kept.length) FindMessages.results(heading.textContent, found);
    else if (found && !main.length) FindMessages.nothing(search.q, found);
    else FindMessages.allFiltered(main.length, ordered.length > 0, found);
    Place.restore();
    dispatchEvent(new CustomEvent("findresults", { detail: { groups } }));
  }

  function empty() {
    unfiltered = null;
    Results.clear();
    FindMessages.clear();
    tools.hidden = true;
  }

  async function update() {
    if (drawnAddress && drawnAddress === location.search) {
      view.ariaBusy = String(drawing);
      return;
    }
    drawnAddress = location.search;
    const turn = ++latest;
    view.ariaBusy = String((drawing = true));
    try {
      FindState.learn(await Data.catalogue());
      const search = FindState.read();
      if (FindState.isActive(search)) await draw(search, turn);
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
      FindMessages.failure(cause);
    }
    if (turn === latest) view.ariaBusy = String((drawing = false));
  }

  /** Marks change the counts at once, but not the list: a paper should not vanish as it is marked read. */
  async function recount() {
    const [turn, rows] = [latest, unfiltered];
    if (!rows || drawing) return;
    try {
      const filters = await Filters.load(FindState.read().filters, FilterPanel.opened);
      if (turn === latest) FilterPanel.show(filters.groups(rows));
      Notice.withdraw("filters");
    } catch (error) {
      Notice.warn(await Data.explain(error), "filters");
    }
  }

  tools.append(Exports.menu(Results.ids));
  Place.follow(Results.shown);
  Marks.onChange(recount);
  addEventListener("findrecount", recount);

  return { update };
})();
