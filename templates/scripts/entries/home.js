// assets/js/home.js: all that page.js has, and search.

import { has } from "../support/dom.js";
import { addStyleSheet } from "../support/site.js";
import { translated } from "./page.js";

async function startSearch() {
  const styles = ["desk", "find", ...(has("[data-year-chart]") ? ["trends"] : [])];
  await Promise.all([translated, ...styles.map((name) => addStyleSheet(name))]);
  import("../results/help.js");
  import("../results/start.js");
}

if (has("form[data-search] input") && has("[data-find]")) startSearch();
