// The menu of the orders that make a difference to this catalogue. orders.py defines them.

import { select } from "../support/dom.js";
import { gettext } from "../support/gettext.js";
import * as Address from "./address.js";
/** @import { Catalogue, FieldInfo } from "../data/catalogue.js" */
/** @import { Search } from "./address.js" */

const menu = /** @type {HTMLSelectElement} */ (select("[data-find-tools] select"));

/**
 * @param {FieldInfo} field
 * @returns {[name: string, label: string, offered: boolean][]}
 */
function ordersOf({ name, label, type, varies }) {
  const isText = ["text", "list", "markdown"].includes(type);
  const hasDirection = isText || type === "number";
  const words = { field: gettext(label) };
  let [up, down] = [gettext("{field} last", words), gettext("{field} first", words)];
  if (isText) [up, down] = [gettext("{field}, A to Z", words), gettext("{field}, Z to A", words)];
  if (type === "number")
    [up, down] = [gettext("{field}, lowest first", words), gettext("{field}, highest first", words)];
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
export function show({ q, sort }, { fields, dated, citations }) {
  const chosen = sort || (q.trim() ? "best" : "listed");
  /** @type {ReturnType<ordersOf>} */
  const orders = [
    ["best", gettext("Best match"), Boolean(q.trim())],
    ["listed", gettext("As listed"), true],
    ["title", gettext("By title"), true],
    ["newest", gettext("Newest first"), dated],
    ["oldest", gettext("Oldest first"), dated],
    ["cited", gettext("Most cited here"), Boolean(citations)],
    ...fields.filter((field) => field.sort).flatMap(ordersOf),
  ];
  const shown = orders.filter(([name, , offered]) => offered || name === chosen);
  menu.replaceChildren(...shown.map(([name, label]) => new Option(label, name)));
  menu.value = chosen;
}

menu.addEventListener("change", () => Address.write({ sort: menu.value === "best" ? "" : menu.value }));
