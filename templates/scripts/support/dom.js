// Small helpers that build and find elements. The builders take text as text, never as HTML.

import { gettext, ngettext } from "./gettext.js";

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function element(name, attributes = {}, ...children) {
  const made = document.createElement(name);
  for (const [attribute, value] of Object.entries(attributes)) made.setAttribute(attribute, value);
  made.append(...children);
  return made;
}

/**
 * @param {Record<string, string>} attributes
 * @param {string} text
 * @param {() => void} act
 */
export function button(attributes, text, act) {
  const made = element("button", { type: "button", ...attributes }, text);
  made.addEventListener("click", act);
  return made;
}

/**
 * @param {string} label
 * @param {Record<string, string>} attributes
 * @param {(checked: boolean) => void} act
 */
export function checkbox(label, attributes, act) {
  const input = element("input", { type: "checkbox", ...attributes });
  input.addEventListener("change", () => act(input.checked));
  return element("label", { class: "desk-check" }, input, label);
}

/**
 * An element that the template must have.
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement}
 */
export function select(selector, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function selectAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Nodes that run nothing and load nothing until they are put on the page.
 * @param {string} html
 */
export function parseHtml(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

/** @param {string} selector */
export function has(selector) {
  return document.querySelector(selector) !== null;
}

/** @param {number} papers */
export function paperCount(papers) {
  return ngettext("{count} paper", "{count} papers", papers);
}

/**
 * A translated sentence with elements in the place of its placeholders.
 * @param {string} sentence
 * @param {Record<string, Node>} nodes
 */
export function fillWithNodes(sentence, nodes) {
  return sentence.split(/\{(\w+)\}/).map((piece, place) => (place % 2 ? nodes[piece] : piece));
}

/**
 * Open a dialog, which leaves the page when it is closed.
 * @param {string} title
 * @param {Node[]} content
 * @param {Node[]} [actions] What stands beside Close.
 */
export function openDialog(title, content, actions = []) {
  const close = button({ class: "button", autofocus: "" }, gettext("Close"), () => made.close());
  const made = element(
    "dialog",
    { class: "desk-dialog", "aria-label": title, closedby: "any" },
    element("h2", {}, title),
    ...content,
    element("div", { class: "desk-dialog-foot" }, ...actions, close),
  );
  made.addEventListener("close", () => made.remove());
  document.body.append(made);
  made.showModal();
  return made;
}

/**
 * Ask in a dialog before doing something that is hard to undo.
 * @param {string} question
 * @param {string} why
 * @param {string} action The label of the button that agrees.
 * @returns {Promise<boolean>}
 */
export function confirmed(question, why, action) {
  const agree = button({ class: "button primary" }, action, () => dialog.close("yes"));
  const dialog = openDialog(question, [element("p", {}, why)], [agree]);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
