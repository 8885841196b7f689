// The reader's note on a paper: shown where it is edited, and stored as it is typed.

import * as Marks from "../marks/marks.js";
import { element, select } from "../support/dom.js";
import { gettext } from "../support/gettext.js";
import * as Items from "./items.js";

/** @param {HTMLElement} item */
function editorOf(item) {
  return item.querySelector("textarea");
}

/** @param {HTMLElement} item */
function addEditor(item) {
  const editor = element("textarea", { rows: "1", placeholder: gettext("Only you see this.") });
  editor.addEventListener("input", () => {
    Items.mark(item, { note: editor.value.trim() });
    fit(editor);
  });
  editor.addEventListener("keydown", (event) => {
    const done = event.key === "Escape" || (event.key === "Enter" && (event.ctrlKey || event.metaKey));
    if (done && !event.isComposing) leave(item);
  });
  const label = element("span", {}, gettext("Your note"));
  const box = element("label", { class: "desk-note" }, label, editor);
  const actions = item.querySelector(":scope > .actions");
  if (actions) actions.after(box);
  else item.append(box);
  return editor;
}

/** @param {HTMLTextAreaElement} editor */
function fit(editor) {
  if (CSS.supports("field-sizing", "content")) return;
  editor.style.height = "auto";
  editor.style.height = `${editor.scrollHeight}px`;
}

/** @param {HTMLElement} item */
function leave(item) {
  const editor = editorOf(item);
  (item.dataset.paperPage ? select(".tool-note", item) : Items.heading(item)).focus();
  if (!editor?.value.trim()) editor?.parentElement?.remove();
}

/**
 * Start writing, or put away an editor that is still empty.
 * @param {HTMLElement} item
 */
export function toggle(item) {
  const editor = editorOf(item);
  if (editor && !editor.value.trim()) leave(item);
  else (editor ?? addEditor(item)).focus();
}

/** @param {HTMLElement} item */
export function show(item) {
  const { note } = Marks.get(Items.id(item));
  const editor = editorOf(item) ?? (note ? addEditor(item) : null);
  if (!editor || editor.value.trim() === note.trim()) return;
  editor.value = note;
  fit(editor);
}
