"use strict";
/* exported Widgets */

/** Small builders for the desk's elements. Text always goes in as text, never as HTML. */
const Widgets = (() => {
  /**
   * @template {keyof HTMLElementTagNameMap} Name
   * @param {Name} name
   * @param {Record<string, string>} [attributes]
   * @param {...(Node | string)} children
   */
  function element(name, attributes = {}, ...children) {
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
  function button(attributes, text, act) {
    const made = element("button", { type: "button", ...attributes }, text);
    made.addEventListener("click", act);
    return made;
  }

  /**
   * @param {string} label
   * @param {Record<string, string>} attributes
   * @param {(checked: boolean) => void} act
   */
  function checkbox(label, attributes, act) {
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
  function part(selector, within = document) {
    const found = within.querySelector(selector);
    if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
    return found;
  }

  /**
   * @param {string} selector
   * @param {ParentNode} [within]
   */
  function all(selector, within = document) {
    return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
  }

  /**
   * @param {number} number
   * @param {string} [noun]
   */
  function count(number, noun = "paper") {
    return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
  }

  return { element, button, checkbox, part, all, count };
})();
