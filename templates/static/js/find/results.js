"use strict";
/* exported Results */
/* global Data, Excerpt, Widgets */

/** The list of results, a page at a time. */
const Results = (() => {
  const PAGE = 15;
  const list = Widgets.part("[data-results]");
  const more = Widgets.part("[data-find] [data-more]");

  /** @type {{ids: string[], found: Found | null}} */
  let listed = { ids: [], found: null };

  /**
   * @param {string[]} ids
   * @param {Found | null} found
   */
  function cards(ids, found) {
    return Promise.all(
      ids.map(async (id) => {
        const paper = /** @type {PaperData} */ (await Data.paper(id));
        const card = Data.card(paper);
        if (found?.matched.size) Excerpt.show(card, paper.abstract, found);
        return card;
      }),
    );
  }

  function offerMore() {
    const left = listed.ids.length - list.children.length;
    more.parentElement?.toggleAttribute("hidden", left <= 0);
    more.textContent = `Show more (${left.toLocaleString("en")} left)`;
  }

  /**
   * Load the first cards. The list changes only when the function that this gives is called.
   * @param {string[]} ids
   * @param {Found | null} found
   * @param {number} [atLeast]
   */
  async function prepare(ids, found, atLeast = 0) {
    const first = await cards(ids.slice(0, Math.max(PAGE, atLeast)), found);
    return () => {
      listed = { ids, found };
      list.replaceChildren(...first);
      offerMore();
    };
  }

  async function extend() {
    const [before, shown] = [listed, list.children.length];
    const next = await cards(before.ids.slice(shown, shown + 2 * PAGE), before.found);
    if (listed !== before || list.children.length !== shown) return;
    const hadFocus = document.activeElement === more;
    list.append(...next);
    if (hadFocus) next[0]?.querySelector("a")?.focus({ preventScroll: true });
    offerMore();
  }

  function clear() {
    listed = { ids: [], found: null };
    list.replaceChildren();
    offerMore();
  }

  return { more, prepare, extend, clear, ids: () => listed.ids, shown: () => list.children.length };
})();
