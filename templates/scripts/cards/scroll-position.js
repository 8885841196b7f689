// Where the reader was in a list, kept with the page's step in the history.
// A browser that reloads a page on Back forgets the focus, and the length of a list that a script drew.

import { selectAll } from "../support/dom.js";
import * as Items from "./items.js";

let listLength = () => 0;

/** @returns {{paper?: string, length: number, scroll: number} | undefined} */
const kept = () => history.state?.place;

function keep() {
  const paper = Items.around(document.activeElement)?.dataset.paper;
  const place = { paper, length: listLength(), scroll: scrollY };
  if (paper || place.length || kept()) history.replaceState({ ...history.state, place }, "");
}

/** Call it once the list is on the page. */
export function restore() {
  const place = kept();
  if (!place) return;
  if (place.length) scrollTo(0, place.scroll);
  const item = selectAll("[data-paper]").find(({ dataset }) => dataset.paper === place.paper);
  if (item && document.activeElement === document.body) Items.heading(item).focus({ preventScroll: true });
}

/** @param {() => number} length How many papers the script's list shows. */
export function follow(length) {
  listLength = length;
}

// Safari on a phone has no `beforeunload`, and not every way of leaving is a click.
document.addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && keep());
addEventListener("beforeunload", keep);
if (!kept()?.length) restore();

export const length = () => kept()?.length ?? 0;
