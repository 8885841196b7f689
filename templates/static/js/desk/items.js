"use strict";
/* exported Items */
/* global Marks */

/** The elements that stand for a paper: a card, a row, or the article on its own page. */
const Items = (() => {
  const SELECTOR = "[data-paper], [data-paper-page]";

  /** @param {HTMLElement} item */
  function id(item) {
    return item.dataset.paper ?? item.dataset.paperPage ?? "";
  }

  /**
   * Its link, or its page's heading.
   * @param {HTMLElement} item
   * @returns {HTMLElement}
   */
  function heading(item) {
    return item.querySelector(item.dataset.paperPage ? "h1" : "h3 > :first-child, :scope > a") ?? item;
  }

  /**
   * @param {EventTarget | null} target
   * @returns {HTMLElement | null}
   */
  function around(target) {
    return target instanceof Element ? target.closest(SELECTOR) : null;
  }

  /**
   * Scroll as little as shows all of it, or else its start.
   * @param {HTMLElement} item
   */
  function reveal(item) {
    item.scrollIntoView({ block: item.offsetHeight > innerHeight * 0.7 ? "start" : "nearest" });
  }

  /**
   * @param {HTMLElement} item
   * @param {Partial<Mark>} changes
   */
  function mark(item, changes) {
    const flag = item.querySelector("h3 .derived, .derived-note") ? " [derived headline]" : "";
    Marks.change(id(item), { ...changes, title: `${heading(item).textContent?.trim()}${flag}` });
  }

  /**
   * @param {HTMLElement} item
   * @param {"saved" | "read"} kind
   * @returns {boolean} What it is now.
   */
  function toggle(item, kind) {
    const value = !Marks.get(id(item))[kind];
    mark(item, { [kind]: value });
    return value;
  }

  return { SELECTOR, id, heading, around, reveal, mark, toggle };
})();
