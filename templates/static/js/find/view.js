"use strict";
/* exported FindView */
/* global Data, Exports, Facets, FilterPanel, Finder, FindMessages, FindState, Marks, Results, Widgets */

/** Draws what the address asks for. */
const FindView = (() => {
  const { part, count } = Widgets;
  const view = part("[data-find]");
  const heading = part("[data-find-count]");
  const tools = part("[data-find-tools]");
  const order = /** @type {HTMLSelectElement} */ (part("select", tools));

  /** Answers can arrive out of turn; only the latest question's is drawn. */
  let latest = 0;
  /** The papers that the query found, before filters. @type {number[] | null} */
  let unfiltered = null;
  let drawnAddress = "";

  /**
   * @param {Search} search
   * @param {boolean} hasYears
   */
  function showOrder({ q, sort }, hasYears) {
    order.value = sort || (q.trim() ? "best" : "listed");
    for (const option of order.options) {
      const useless = option.value === "best" ? !q.trim() : option.value.endsWith("est") && !hasYears;
      option.hidden = option.disabled = useless && !option.selected;
    }
  }

  /**
   * @param {Search} search
   * @param {number} turn
   */
  async function draw(search, turn) {
    const asked = search.q.trim() ? Promise.all([Finder.find(search.q), Finder.prepare()]) : [null];
    const [[found], table] = await Promise.all([asked, Data.facets()]);
    if (turn !== latest) return;
    const ordinals = found?.ordinals ?? (await Facets.sorted([...table.facets.year.rows.keys()], "listed"));
    const { kept, groups, chosen } = await Facets.apply(ordinals, search.filters);
    const place = history.state?.find;
    const showResults = await Results.prepare(
      search.sort ? await Facets.sorted(kept, search.sort) : kept,
      found,
      place?.shown,
    );
    if (turn !== latest) return;

    unfiltered = ordinals;
    showResults();
    FilterPanel.show(groups, chosen);
    showOrder(search, table.facets.year.values.length > 1);
    heading.textContent = count(kept.length);
    tools.hidden = !kept.length;
    if (kept.length) FindMessages.results(kept.length, found);
    else if (found && !ordinals.length) FindMessages.nothing(search.q, found);
    else FindMessages.allFiltered(ordinals.length);
    if (place) scrollTo(0, place.scroll);
  }

  /** @param {unknown} error */
  function fail(error) {
    console.error(error);
    drawnAddress = "";
    FindMessages.failure(error);
    view.scrollIntoView({ block: "nearest" });
  }

  function empty() {
    unfiltered = null;
    Results.clear();
    FindMessages.clear();
    tools.hidden = true;
  }

  async function update() {
    if (drawnAddress && drawnAddress === location.search) return;
    drawnAddress = location.search;
    const turn = ++latest;
    const search = FindState.read();
    view.ariaBusy = "true";
    try {
      if (FindState.isActive(search)) await draw(search, turn);
      else {
        empty();
        heading.textContent = "Searching…";
      }
    } catch (error) {
      if (turn !== latest) return;
      empty();
      heading.textContent = "Search failed";
      fail(error);
    }
    if (turn === latest) view.ariaBusy = "false";
  }

  /** Marks change the counts at once, but not the list: a paper should not vanish as it is marked read. */
  async function recount() {
    const turn = latest;
    if (!unfiltered || view.ariaBusy === "true") return;
    const { groups, chosen } = await Facets.apply(unfiltered, FindState.read().filters);
    if (turn === latest) FilterPanel.show(groups, chosen);
  }

  /** So that coming back from a paper finds the list as long, and as far scrolled, as it was left. */
  function keepPlace() {
    if (unfiltered) history.replaceState({ find: { shown: Results.shown(), scroll: scrollY } }, "");
  }

  tools.append(Exports.menu(Results.ids));
  order.addEventListener("change", () => FindState.write({ sort: order.value === "best" ? "" : order.value }));
  Results.more.addEventListener("click", () => Results.extend().catch(fail));
  Marks.onChange(() => recount().catch(fail));
  view.addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && keepPlace());
  addEventListener("beforeunload", keepPlace);

  return { update };
})();
