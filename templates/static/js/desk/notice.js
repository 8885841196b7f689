"use strict";
/* exported Notice */
/* global Data, gettext, Site, Widgets */

/** Messages at the foot of the window, which screen readers speak too. */
const Notice = (() => {
  const SHOWN_MS = 5000;
  const status = Widgets.element("p", { role: "status" });
  const spoken = Widgets.element("span", { class: "visually-hidden", "aria-live": "polite" });
  const alert = Widgets.element("p", { role: "alert" });
  const dismiss = Widgets.button({ class: "button" }, gettext("Dismiss"), () => alert.replaceChildren());
  const warning = Widgets.element("div", {}, alert, dismiss);
  document.querySelector("main")?.append(Widgets.element("div", { class: "desk-notices" }, status, warning, spoken));
  let timer = 0;
  let warnedOf = "";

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
   * Show something until the reader dismisses it or it is withdrawn.
   * @param {string} text
   * @param {string} subject What was being tried.
   */
  function warn(text, subject) {
    warnedOf = subject;
    if (alert.textContent !== text) alert.textContent = text;
  }

  /**
   * A warning goes when a later try makes it untrue.
   * @param {string} subject
   */
  function withdraw(subject) {
    if (warnedOf === subject) alert.replaceChildren();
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
      () =>
        gettext("A part of the site could not be loaded. Check your connection, or that the site’s folder is whole."),
    );
  }

  /**
   * Wait for something that downloads. Warn if it fails, and withdraw that warning if it succeeds.
   * @param {Promise<unknown>} loading
   * @param {string} subject
   */
  function watch(loading, subject) {
    return loading.then(
      () => withdraw(subject),
      async (error) => warn(await whyNotLoaded(error), subject),
    );
  }

  return { say, warn, withdraw, speak, whyNotLoaded, watch };
})();
