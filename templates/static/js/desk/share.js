"use strict";
/* exported Share */
/* global Deliver, Notice, Widgets */

/** A list as a link. It holds ids alone, after the "#", which a browser sends to no server. */
const Share = (() => {
  const START = "#list=";
  const box = Widgets.part("[data-link]");
  const input = /** @type {HTMLInputElement} */ (Widgets.part("input", box));

  /** The ids in this page's address, or null if it is not a shared list. */
  function received() {
    if (!location.hash.startsWith(START)) return null;
    // Mail programs encode the commas, and take the sentence's punctuation along.
    return [...new Set(location.hash.slice(START.length).replace(/%[\da-f]{2}/gi, ",").match(/[\w-]+/g))];
  }

  /** @param {string[]} ids */
  async function offer(ids) {
    if (!ids.length) return Notice.say("There is no paper to share.");
    const published = location.protocol === "file:" && Widgets.part("[data-desk]").dataset.address;
    const link = new URL(`saved.html${START}${ids.join(",")}`, published || location.href).href;
    Widgets.part("span", box).textContent =
      `A link to ${Widgets.count(ids.length)}, without your notes.` +
      (link.startsWith("file:") ? " It works only on this computer, which holds the catalogue’s folder." : "");
    box.hidden = false;
    input.value = link;
    input.focus();
    input.select();
    if (await Deliver.copy(Promise.resolve(link))) Notice.say("Copied the link.");
  }

  /**
   * Put away a link that no longer stands for the list.
   * @param {string[]} ids
   */
  function withdrawUnlessFor(ids) {
    if (!input.value.endsWith(START + ids.join(","))) box.hidden = true;
  }

  return { received, offer, withdrawUnlessFor };
})();
