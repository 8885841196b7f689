"use strict";
/* global Site */

{
  /** @param {...string} names */
  const scripts = (...names) => names.map((name) => `js/search/${name}.js`);

  Site.define("finder", {
    needs: ["data"],
    files: scripts("engine", "terms", "lexicon", "query", "spelling", "variants", "ranking", "finder"),
  });
  Site.define("excerpt", { files: scripts("excerpt") });
}
