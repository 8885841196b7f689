"use strict";
/* exported Suggestions */
/* global Data, Lookup, Marks, Widgets */

/** "More like your saved papers", ranked from the neighbours that the build found for each paper. */
const Suggestions = (() => {
  const SHOWN = 8;
  // Each saved paper costs a download, and the latest say most about what the reader wants now.
  const LATEST_SAVED = 100;
  // Each time a saved paper leads to a suggestion its others count for less, so that all get a turn.
  const REPEAT_WEIGHT = 0.8;

  /** @typedef {{id: string, total: number, best: number, from: PaperData, others: number}} Suggestion */

  const section = Widgets.part("[data-suggestions]");
  const again = Widgets.part("[data-again]", section);
  let shownFor = "";

  /**
   * A paper's score is the sum of its likeness to each saved paper that has it as a neighbour.
   * @param {PaperData[]} saved
   */
  async function score(saved) {
    /** @type {Map<string, Suggestion>} */
    const candidates = new Map();
    for (const from of saved) {
      for (const { id, score } of await Data.neighbours(from.id)) {
        if (Marks.get(id).saved || Marks.get(id).read) continue;
        const candidate = candidates.get(id) ?? { id, total: 0, best: 0, from, others: -1 };
        if (score > candidate.best) Object.assign(candidate, { best: score, from });
        candidates.set(id, { ...candidate, total: candidate.total + score, others: candidate.others + 1 });
      }
    }
    return [...candidates.values()];
  }

  /** @param {Suggestion[]} candidates */
  function choose(candidates) {
    /** @type {Suggestion[]} */
    const chosen = [];
    /** @param {Suggestion} candidate */
    const worth = ({ total, from }) => total * REPEAT_WEIGHT ** chosen.filter((other) => other.from === from).length;
    while (chosen.length < SHOWN && candidates.length) {
      chosen.push(...candidates.sort((a, b) => worth(b) - worth(a)).splice(0, 1));
    }
    return chosen;
  }

  /**
   * @param {PaperData} paper
   * @param {Suggestion} suggestion
   */
  function row(paper, { from, others }) {
    const reason = Widgets.element(
      "small",
      {},
      others ? `Like ${others + 1} saved papers, such as ` : "Because you saved ",
      Widgets.element("cite", {}, ...Widgets.part("a", Data.card(from)).childNodes),
    );
    return Widgets.element("li", { class: "row", "data-paper": paper.id }, Widgets.part("a", Data.card(paper)), reason);
  }

  function basis() {
    return `${Marks.ids("saved")} ${Marks.ids("read")}`;
  }

  async function show() {
    const wanted = (shownFor = basis());
    const saved = (await Lookup.papers(Marks.ids("saved").slice(-LATEST_SAVED))).filter((paper) => paper !== null);
    const chosen = saved.length ? choose(await score(saved)) : [];
    const papers = await Lookup.papers(chosen.map(({ id }) => id));
    if (wanted !== shownFor) return;
    const rows = papers.flatMap((paper, place) => (paper ? row(paper, chosen[place]) : []));
    Widgets.part("ol", section).replaceChildren(...rows);
    Widgets.part("[data-none]", section).hidden = rows.length > 0;
    section.hidden = !saved.length;
    if (document.activeElement === again) rows[0]?.querySelector("a")?.focus();
    again.hidden = true;
  }

  /** A reader who is working through the suggestions keeps them in place, and asks for new ones. */
  async function update() {
    if (basis() === shownFor) return;
    if (section.matches(":focus-within, :hover")) again.hidden = false;
    else await show();
  }

  return { show, update };
})();
