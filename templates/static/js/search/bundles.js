"use strict";
/* global Site */

{
  /** @param {...string} names */
  const scripts = (...names) => names.map((name) => `js/search/${name}.js`);

  Site.define("finder", {
    needs: ["data"],
    files: [
      ...scripts("engine", "terms", "lexicon", "query", "matching", "spelling", "names"),
      ...scripts("meaning", "ranking", "operators", "answers", "offers", "finder"),
    ],
  });
  Site.define("excerpt", { files: scripts("excerpt") });
}
