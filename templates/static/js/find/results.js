"use strict";
/* exported Results */
/* global Data, Excerpt, Widgets */

/** The list of results, a page at a time. */
const Results = (() => {
  const PAGE = 15;
  const list = Widgets.part("[data-results]");
  const more = Widgets.part("[data-find] [data-more]");

  /** @type {{ordinals: number[], found: Found | null}} */
  let listed = { ordinals: [], found: null };

  /**
   * @param {number[]} ordinals
   * @param {Found | null} found
   */
  function cards(ordinals, found) {
    return Promise.all(
      ordinals.map(async (ordinal) => {
        const paper = await Data.at(ordinal);
        const card = Data.card(paper);
        if (found?.matched.size) Excerpt.show(card, paper.abstract, found);
        return card;
      }),
    );
  }

  function offerMore() {
    const left = listed.ordinals.length - list.children.length;
    more.parentElement?.toggleAttribute("hidden", left <= 0);
    more.textContent = `Show more (${left.toLocaleString("en")} left)`;
  }

  /**
   * Load the first cards. The list changes only when the function that this gives is called.
   * @param {number[]} ordinals
   * @param {Found | null} found
   * @param {number} [atLeast]
   */
  async function prepare(ordinals, found, atLeast = 0) {
    const first = await cards(ordinals.slice(0, Math.max(PAGE, atLeast)), found);
    return () => {
      listed = { ordinals, found };
      list.replaceChildren(...first);
      offerMore();
    };
  }

  async function extend() {
    const [before, shown] = [listed, list.children.length];
    const next = await cards(before.ordinals.slice(shown, shown + 2 * PAGE), before.found);
    if (listed !== before || list.children.length !== shown) return;
    const hadFocus = document.activeElement === more;
    list.append(...next);
    if (hadFocus) next[0]?.querySelector("a")?.focus({ preventScroll: true });
    offerMore();
  }

  function clear() {
    listed = { ordinals: [], found: null };
    list.replaceChildren();
    offerMore();
  }

  async function ids() {
    const [{ ordinals }, all] = [listed, await Data.ids()];
    return ordinals.map((ordinal) => all[ordinal]);
  }

  return { more, prepare, extend, clear, ids, shown: () => list.children.length };
})();
