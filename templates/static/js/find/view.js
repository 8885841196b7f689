"use strict";
/* exported FindView */
/* global Data, Exports, FilterPanel, Filters, Finder, FindMessages, FindState, Marks, OrderMenu, Results, Widgets */

/** Draws what the address asks for. */
const FindView = (() => {
  const { part, count } = Widgets;
  const view = part("[data-find]");
  const heading = part("[data-find-count]");
  const tools = part("[data-find-tools]");

  /** Answers can arrive out of turn; only the latest question's is drawn. */
  let latest = 0;
  /** The rows of the papers that the query found, before filters. @type {number[] | null} */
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
    return { found, rows };
  }

  /**
   * @param {Search} search
   * @param {number} turn
   */
  async function draw(search, turn) {
    const [{ found, rows }, filters, ranks, ids, catalogue] = await Promise.all([
      gather(search),
      Filters.load(search.filters, FilterPanel.opened),
      search.sort ? Data.ranks(search.sort) : null,
      Data.ids(),
      Data.catalogue(),
    ]);
    if (turn !== latest) return;
    const kept = filters.keep(rows);
    const ordered = ranks ? kept.toSorted((a, b) => ranks[a] - ranks[b]) : kept;
    const place = history.state?.find;
    const showResults = await Results.prepare(
      ordered.map((row) => ids[row]),
      found,
      place?.shown,
    );
    if (turn !== latest) return;

    unfiltered = rows;
    showResults();
    FilterPanel.show(filters.groups(rows));
    OrderMenu.show(search, catalogue);
    heading.textContent = count(kept.length);
    tools.hidden = !kept.length;
    if (kept.length) FindMessages.results(kept.length, found);
    else if (found && !rows.length) FindMessages.nothing(search.q, found);
    else FindMessages.allFiltered(rows.length);
    if (place) scrollTo(0, place.scroll);
  }

  /** @param {unknown} error */
  async function fail(error) {
    console.error(error);
    drawnAddress = "";
    const turn = latest;
    const explanation = await Data.explain(error);
    if (turn !== latest) return;
    FindMessages.failure(explanation);
    view.scrollIntoView({ block: "nearest" });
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
        heading.textContent = "Searching…";
      }
    } catch (error) {
      if (turn !== latest) return;
      empty();
      heading.textContent = "Search failed";
      await fail(error);
    }
    if (turn === latest) view.ariaBusy = String((drawing = false));
  }

  /** Marks change the counts at once, but not the list: a paper should not vanish as it is marked read. */
  async function recount() {
    const [turn, rows] = [latest, unfiltered];
    if (!rows || drawing) return;
    const filters = await Filters.load(FindState.read().filters, FilterPanel.opened);
    if (turn === latest) FilterPanel.show(filters.groups(rows));
  }

  /** So that coming back from a paper finds the list as long, and as far scrolled, as it was left. */
  function keepPlace() {
    if (unfiltered) history.replaceState({ find: { shown: Results.shown(), scroll: scrollY } }, "");
  }

  tools.append(Exports.menu(async () => Results.ids()));
  Results.more.addEventListener("click", () => Results.extend().catch(fail));
  Marks.onChange(() => recount().catch(fail));
  addEventListener("findrecount", () => recount().catch(fail));
  view.addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && keepPlace());
  addEventListener("beforeunload", keepPlace);

  return { update };
})();
