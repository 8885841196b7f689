"use strict";
/* global Site */

{
  /** @param {...string} names */
  const scripts = (...names) => names.map((name) => `js/plan/${name}.js`);

  Site.define("times", {
    needs: ["marks"],
    files: scripts("times"),
    // On these two pages, cards that have times can arrive later.
    pages: document.querySelector("time[data-show], [data-time-switch]") ? ["*"] : ["home", "saved"],
  });
  Site.define("plan", {
    needs: ["desk", "times", "share", "suggestions"],
    files: scripts("programme", "calendar", "plan-view", "plan-page"),
    pages: ["plan"],
  });
}
