// Abstracts that open in place, one at a time or all together.

import * as Data from "../data/catalogue.js";
import * as Marks from "../marks/marks.js";
import { checkbox, element, selectAll } from "../support/dom.js";
import { gettext } from "../support/gettext.js";
import * as Items from "./items.js";

const SETTING = "abstracts";
let allOpen = false;

/** @param {HTMLElement} item */
async function fill(item) {
  const panel = element("div", { class: "prose desk-abstract" });
  try {
    const paper = await Data.paper(Items.id(item));
    // The build made this HTML, and escaped the source's text in it.
    if (paper?.abstract) panel.innerHTML = paper.abstract;
    else if (paper) panel.append(remark(gettext("The source gives no abstract.")));
    else panel.append(remark(gettext("This paper has left the catalogue.")));
  } catch (error) {
    panel.append(remark(await Data.explain(error)));
  }
  if (!item.classList.contains("is-open") || item.querySelector(".desk-abstract")) return;
  item.insertBefore(panel, item.querySelector(":scope > :is(.card-foot, .row-tools)"));
  if (item.querySelector(":focus-visible")) Items.reveal(item);
}

/** @param {string} text */
function remark(text) {
  return element("p", { class: "muted" }, text);
}

/**
 * @param {HTMLElement} item
 * @param {boolean} [open]
 */
export function toggle(item, open = !item.classList.contains("is-open")) {
  const button = item.querySelector(".tool-abstract");
  if (!button || open === item.classList.contains("is-open")) return;
  item.classList.toggle("is-open", open);
  button.setAttribute("aria-expanded", String(open));
  if (open) fill(item);
  else item.querySelector(".desk-abstract")?.remove();
}

/** @param {boolean} [open] */
export function toggleAll(open = !allOpen) {
  Marks.set(SETTING, open ? "open" : "closed");
}

/** @param {HTMLElement} item */
export function adopt(item) {
  if (allOpen && item.matches(".card")) toggle(item, true);
}

export function makeSwitch() {
  const attributes = { role: "switch", ...(allOpen && { checked: "" }) };
  return checkbox(gettext("Open all abstracts"), attributes, toggleAll);
}

function followSetting() {
  if (allOpen === (Marks.setting(SETTING) === "open")) return;
  allOpen = !allOpen;
  for (const card of selectAll(".card[data-paper]")) toggle(card, allOpen);
  for (const input of selectAll("[data-list-tools] [role=switch]")) Object.assign(input, { checked: allOpen });
}

Marks.ready.then(followSetting);
Marks.onChange(followSetting);
