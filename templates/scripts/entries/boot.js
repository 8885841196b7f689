// assets/js/boot.js: all that page.js has, and the pages that need search. It works on a page of any kind, so
// it is the script to name in a theme's own base.html.

import { has } from "../support/dom.js";
import { addStyleSheet, pageKind } from "../support/site.js";
import { marksStarted, translated } from "./page.js";

async function startSearch() {
  const styles = ["desk", "find", ...(has("[data-year-chart]") ? ["trends"] : [])];
  await Promise.all([translated, ...styles.map((name) => addStyleSheet(name))]);
  import("../results/help.js");
  import("../results/start.js");
}

if (has("form[data-search] input") && has("[data-find]")) startSearch();
if (pageKind === "map") translated.then(() => import("../map/start.js"));
if (pageKind === "matrix") marksStarted.then(() => import("../matrix/start.js"));
if (pageKind === "saved") marksStarted.then(() => import("../saved/start.js"));
if (pageKind === "plan") marksStarted.then(() => import("../programme/plan-page.js"));
