// The buttons beside a paper.

import * as Marks from "../marks/marks.js";
import { button, element } from "../support/dom.js";
import { gettext } from "../support/gettext.js";
import * as Abstracts from "./abstracts.js";
import * as Items from "./items.js";
import * as ListDialogs from "./list-dialogs.js";
import * as Notes from "./notes.js";

/** @typedef {"abstract" | "note" | "lists" | "read" | "saved"} Tool */

/** @type {Record<Tool, {label: string, key: string, act: (item: HTMLElement) => void}>} */
const TOOLS = {
  abstract: { label: gettext("Abstract"), key: "o", act: (item) => Abstracts.toggle(item) },
  note: { label: gettext("Note"), key: "n", act: Notes.toggle },
  lists: { label: gettext("Lists"), key: "l", act: ListDialogs.choose },
  read: { label: gettext("Mark read"), key: "r", act: (item) => Items.toggle(item, "read") },
  saved: { label: gettext("Save"), key: "s", act: (item) => Items.toggle(item, "saved") },
};
/** What a button with words says once it is pressed. */
const DONE = { saved: gettext("Saved"), read: gettext("Marked read") };
let headings = 0;

/**
 * @param {HTMLElement} item
 * @param {string} place The group's class.
 * @param {Tool[]} tools
 * @param {Tool[]} [worded] Those that show their label beside their icon.
 */
function group(item, place, tools, worded = []) {
  const heading = Items.heading(item);
  heading.id ||= `paper-heading-${++headings}`;
  const buttons = tools.map((tool) => {
    const { label, key, act } = TOOLS[tool];
    const attributes = {
      class: `${item.dataset.paperPage ? "button" : "tool"} tool-${tool}`,
      title: `${label} (${key})`,
      "aria-describedby": heading.id,
      ...(tool === "abstract" && { "aria-expanded": "false" }),
      ...(tool === "lists" && { "aria-haspopup": "dialog" }),
      ...(!worded.includes(tool) && { "aria-label": label }),
    };
    return button(attributes, worded.includes(tool) ? label : "", () => act(item));
  });
  return element("div", { class: place }, ...buttons);
}

/** @param {HTMLElement} item */
export function add(item) {
  const foot = item.querySelector(".card-foot");
  if (item.dataset.paperPage) {
    /** @type {Tool[]} */
    const tools = ["saved", "read", "note", "lists"];
    item.querySelector("[data-paper-tools]")?.append(group(item, "page-tools", tools, tools));
  } else if (foot) {
    /** @type {Tool[]} */
    const skim = item.matches(".departed, [data-no-abstract]") ? [] : ["abstract"];
    foot.append(group(item, "tools", [...skim, "note", "lists", "read", "saved"], skim));
  } else {
    // A row has room for two. The others show under its abstract.
    item.append(group(item, "tools", ["saved", "abstract"]));
    item.append(group(item, "row-tools", ["note", "lists", "read"], ["note", "lists", "read"]));
  }
}

/** @param {HTMLElement} item */
export function show(item) {
  const mark = Marks.get(Items.id(item));
  for (const kind of /** @type {const} */ (["saved", "read"])) {
    item.classList.toggle(`is-${kind}`, mark[kind]);
    const toggle = item.querySelector(`.tool-${kind}`);
    toggle?.setAttribute("aria-pressed", String(mark[kind]));
    const words = mark[kind] ? DONE[kind] : TOOLS[kind].label;
    if (toggle?.textContent && toggle.textContent !== words) toggle.textContent = words;
  }
  const lists = item.querySelector(".tool-lists");
  lists?.classList.toggle("is-set", mark.lists.length > 0);
  lists?.setAttribute("title", `${mark.lists.join(", ") || TOOLS.lists.label} (${TOOLS.lists.key})`);
  Notes.show(item);
}
