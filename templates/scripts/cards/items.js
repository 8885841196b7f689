// The elements that stand for a paper: a card, a row, or the article on its own page.

import * as Marks from "../marks/marks.js";
import * as Titles from "../marks/titles.js";
/** @import { Mark } from "../marks/format.js" */

export const SELECTOR = "[data-paper], [data-paper-page]";

/** @param {HTMLElement} item */
export function id(item) {
  return item.dataset.paper ?? item.dataset.paperPage ?? "";
}

/**
 * Its link, or its page's heading.
 * @param {HTMLElement} item
 * @returns {HTMLElement}
 */
export function heading(item) {
  return item.querySelector(item.dataset.paperPage ? "h1" : "h3 > :first-child, :scope > a") ?? item;
}

/**
 * @param {EventTarget | null} target
 * @returns {HTMLElement | null}
 */
export function around(target) {
  return target instanceof Element ? target.closest(SELECTOR) : null;
}

/**
 * Scroll as little as shows all of it, or else its start.
 * @param {HTMLElement} item
 */
export function reveal(item) {
  item.scrollIntoView({ block: item.offsetHeight > innerHeight * 0.7 ? "start" : "nearest" });
}

/**
 * @param {HTMLElement} item
 * @param {Partial<Mark>} changes
 */
export function mark(item, changes) {
  const named = Titles.read(heading(item), Boolean(item.querySelector(":is(h3, .row) > .derived, .derived-note")));
  const known = item.matches(".departed") || (named.markup && named.markup === Marks.get(id(item)).markup);
  Marks.change(id(item), known ? changes : { ...changes, ...named });
  // Without a connection the page's own text of the title has to do.
  if (!known && named.markup) Titles.correctText(id(item)).catch(() => {});
}

/**
 * @param {HTMLElement} item
 * @param {"saved" | "read"} kind
 * @returns {boolean} What it is now.
 */
export function toggle(item, kind) {
  const value = !Marks.get(id(item))[kind];
  mark(item, { [kind]: value });
  return value;
}
