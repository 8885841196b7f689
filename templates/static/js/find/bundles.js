"use strict";
/* global Site */

{
  /** @param {...string} names */
  const scripts = (...names) => names.map((name) => `js/find/${name}.js`);

  Site.define("data", { files: scripts("packed", "data") });
  Site.define("finder", {
    needs: ["data"],
    files: scripts("chunks", "engine", "terms", "lexicon", "query", "spelling", "variants", "ranking", "finder"),
  });
  Site.define("find-start", { files: scripts("state", "start"), pages: ["home"] });
  Site.define("find-view", {
    needs: ["finder", "exports"],
    files: ["css/find.css", ...scripts("facets", "excerpt", "filter-panel", "messages", "results", "view")],
  });
}
