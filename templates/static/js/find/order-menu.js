"use strict";
/* exported OrderMenu */
/* global FindState, Widgets */

/** The menu of the orders that make a difference to this catalogue. orders.py defines them. */
const OrderMenu = (() => {
  const menu = /** @type {HTMLSelectElement} */ (Widgets.part("[data-find-tools] select"));

  /**
   * @param {FieldInfo} field
   * @returns {[name: string, label: string, offered: boolean][]}
   */
  function ordersOf({ name, label, type, varies }) {
    const isText = ["text", "list", "markdown"].includes(type);
    const hasDirection = isText || type === "number";
    let [up, down] = [`Without ${label} first`, `${label} first`];
    if (isText) [up, down] = [`${label}, A to Z`, `${label}, Z to A`];
    if (type === "number") [up, down] = [`${label}, lowest first`, `${label}, highest first`];
    return [
      [name, isText ? up : down, varies],
      [`${name}-asc`, up, varies && hasDirection && !isText],
      [`${name}-desc`, down, varies && isText],
    ];
  }

  /**
   * @param {Search} search
   * @param {Catalogue} catalogue
   */
  function show({ q, sort }, { fields, dated }) {
    const chosen = sort || (q.trim() ? "best" : "listed");
    /** @type {ReturnType<ordersOf>} */
    const orders = [
      ["best", "Best match", Boolean(q.trim())],
      ["listed", "As listed", true],
      ["title", "By title", true],
      ["newest", "Newest first", dated],
      ["oldest", "Oldest first", dated],
      ...fields.filter((field) => field.sort).flatMap(ordersOf),
    ];
    const shown = orders.filter(([name, , offered]) => offered || name === chosen);
    menu.replaceChildren(...shown.map(([name, label]) => new Option(label, name)));
    menu.value = chosen;
  }

  menu.addEventListener("change", () => FindState.write({ sort: menu.value === "best" ? "" : menu.value }));

  return { show };
})();
