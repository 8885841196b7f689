"use strict";
/* exported Notice */
/* global Data, Site, Widgets */

/** Messages at the foot of the window, which screen readers speak too. */
const Notice = (() => {
  const SHOWN_MS = 5000;
  const status = Widgets.element("p", { role: "status" });
  const spoken = Widgets.element("span", { class: "visually-hidden", "aria-live": "polite" });
  const alert = Widgets.element("p", { role: "alert" });
  const dismiss = Widgets.button({ class: "button" }, "Dismiss", () => alert.replaceChildren());
  const warning = Widgets.element("div", {}, alert, dismiss);
  document.querySelector("main")?.append(Widgets.element("div", { class: "desk-notices" }, status, warning, spoken));
  let timer = 0;

  /**
   * Show something for a moment.
   * @param {string} text
   */
  function say(text) {
    status.textContent = text;
    clearTimeout(timer);
    timer = setTimeout(() => status.replaceChildren(), SHOWN_MS);
  }

  /**
   * Show something until the reader dismisses it.
   * @param {string} text
   */
  function warn(text) {
    if (alert.textContent !== text) alert.textContent = text;
  }

  /**
   * Tell a screen reader what the eye already sees.
   * @param {string} text
   */
  function speak(text) {
    spoken.textContent = text;
  }

  /**
   * Words for a failed download: the site was updated, or the connection is lost.
   * @param {unknown} error
   */
  function whyNotLoaded(error) {
    return Site.use("data").then(
      () => Data.explain(error),
      () => "A part of the site could not be loaded. Check your connection, or that the site’s folder is whole.",
    );
  }

  return { say, warn, speak, whyNotLoaded };
})();
