"use strict";
/* global Abstracts, Controls, Exports, Items, KeyHelp, Marks, Site, Widgets */

// Gives every paper on the page its controls, now and as more arrive, and keeps them true to the marks.
Marks.ready.then(() => {
  /** @type {WeakSet<HTMLElement>} */
  const enhanced = new WeakSet();

  /** @param {string} selector */
  function arrivals(selector) {
    const fresh = Widgets.all(selector).filter((element) => !enhanced.has(element));
    for (const element of fresh) enhanced.add(element);
    return fresh;
  }

  function enhance() {
    for (const item of arrivals(Items.SELECTOR)) {
      Controls.add(item);
      Controls.show(item);
      Abstracts.adopt(item);
    }
    for (const tools of arrivals("[data-list-tools]")) tools.append(Abstracts.makeSwitch(), KeyHelp.makeButton());
  }

  function showCount() {
    const saved = Marks.ids("saved").length;
    for (const badge of Widgets.all("[data-saved-count]")) badge.textContent = saved ? ` ${saved}` : "";
  }

  enhance();
  showCount();
  new MutationObserver(enhance).observe(document.body, { childList: true, subtree: true });
  Marks.onChange(() => {
    Widgets.all(Items.SELECTOR).forEach(Controls.show);
    showCount();
  });

  const cite = document.querySelector("[data-cite]");
  const paper = Items.around(cite);
  if (cite && paper) Site.use("exports").then(() => cite.append(...Exports.citation(Items.id(paper))));
});
