// Gives every paper on the page its buttons, also those that a script adds later, and updates them as marks change.

import * as ExportMenu from "../export/menu.js";
import * as Marks from "../marks/marks.js";
import { selectAll } from "../support/dom.js";
import * as Abstracts from "./abstracts.js";
import * as Buttons from "./buttons.js";
import * as Items from "./items.js";
import * as KeyHelp from "./key-help.js";

/** @type {WeakSet<HTMLElement>} */
const enhanced = new WeakSet();

/** @param {string} selector */
function newElements(selector) {
  const fresh = selectAll(selector).filter((element) => !enhanced.has(element));
  for (const element of fresh) enhanced.add(element);
  return fresh;
}

function enhance() {
  for (const item of newElements(Items.SELECTOR)) {
    Buttons.add(item);
    Buttons.show(item);
    Abstracts.adopt(item);
  }
  for (const tools of newElements("[data-list-tools]")) tools.append(Abstracts.makeSwitch(), KeyHelp.makeButton());
}

function showCount() {
  const saved = Marks.ids("saved").length;
  for (const badge of selectAll("[data-saved-count]")) badge.textContent = saved ? ` ${saved}` : "";
}

enhance();
showCount();
new MutationObserver(enhance).observe(document.body, { childList: true, subtree: true });
Marks.onChange(() => {
  selectAll(Items.SELECTOR).forEach(Buttons.show);
  showCount();
});

const cite = document.querySelector("[data-cite]");
const paper = Items.around(cite);
if (cite && paper) cite.append(...ExportMenu.citation(Items.id(paper)));

const reference = document.querySelector("[data-reference]");
if (reference instanceof HTMLElement) reference.after(ExportMenu.referenceButton(reference));
