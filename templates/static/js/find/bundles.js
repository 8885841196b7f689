"use strict";
/* global Site */

{
  /** @param {...string} names */
  const scripts = (...names) => names.map((name) => `js/find/${name}.js`);

  Site.define("data", { files: scripts("packed", "data") });
  Site.define("find-start", { files: scripts("state", "start", "help"), pages: ["home"] });
  Site.define("find-view", {
    needs: ["desk", "finder", "excerpt", "exports"],
    files: [
      "css/find.css",
      ...scripts("filters", "filter-group", "filter-panel", "order-menu", "messages", "results", "view"),
    ],
  });
}
