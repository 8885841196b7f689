"use strict";
/* exported FindMessages */
/* global FindState, Query, Site, Widgets */

/** What the search says above its results, or in their place. */
const FindMessages = (() => {
  const MOST_WORDS_TO_DROP = 5;
  const { element, button, part, count } = Widgets;
  const box = part("[data-find-message]");

  /** @param {...(Node | string)} content */
  const line = (...content) => element("p", {}, ...content);
  /** @param {string} text */
  const headline = (text) => element("p", { class: "empty" }, text);
  /** @param {string[]} words */
  const quoted = (words) => words.map((word) => `“${word}”`).join(", ");

  /**
   * @param {string} text
   * @param {() => void} act
   */
  function offer(text, act) {
    return button({ class: "find-link" }, text, () => {
      part("[data-search] input").focus({ preventScroll: true });
      act();
    });
  }

  /**
   * @param {HTMLElement[]} lines
   * @param {string} summary For a screen reader, before the first line.
   */
  function say(lines, summary = "") {
    box.replaceChildren(...lines);
    box.hidden = !lines.length;
    part("[data-find-status]").textContent = `${summary} ${lines[0]?.textContent ?? ""}`.trim();
  }

  /**
   * @param {number} total
   * @param {Found | null} found
   */
  function results(total, found) {
    const lines = [];
    if (found?.corrected) lines.push(line("Showing results for ", element("strong", {}, found.corrected)));
    if (found?.also.length) lines.push(line(`Including ${quoted(found.also)}`));
    say(lines, `${count(total)}.`);
  }

  /** @param {number} unfiltered */
  function allFiltered(unfiltered) {
    say([
      headline("No papers found with these filters."),
      line(offer(`Remove the filters to see ${count(unfiltered)}`, () => FindState.setFilters([]))),
    ]);
  }

  /**
   * @param {string} text
   * @param {Found} found
   */
  function nothing(text, { terms, unknown }) {
    const query = Query.parse(text, terms);
    const words = [...new Set(terms.content(query.words))];
    /** @type {HTMLElement[]} */
    const lines = [headline(`No papers found for “${text.trim()}”.`)];
    if (!words.length && !query.phrases.length && !query.excluded.length) {
      lines.push(line("Punctuation and very common words are not searched."));
    } else if (unknown.length && unknown.length < words.length)
      lines.push(line(`No paper has ${quoted(unknown)}.`));

    /** @type {[string, string][]} */
    const wider = [];
    if (/["“”]/.test(text)) wider.push(["Search without the quotes", text.replace(/["“”]/g, "")]);
    const droppable = unknown.length ? [unknown] : words.slice(0, MOST_WORDS_TO_DROP).map((word) => [word]);
    for (const drop of droppable.filter((drop) => drop.length < words.length)) {
      wider.push([`Search without ${quoted(drop)}`, Query.without(text, drop, terms)]);
    }
    const offers = wider.map(([label, q]) =>
      element(
        "li",
        {},
        offer(label, () => FindState.write({ q })),
      ),
    );
    if (offers.length) lines.push(element("ul", {}, ...offers));

    const code = (/** @type {string} */ example) => element("code", {}, example);
    const topics = element("a", { href: `${Site.root}topics/index.html` }, "browse the topics");
    lines.push(
      line("A paper must have every word. Try other words, or ", topics, "."),
      line("Use ", code('"quotes"'), " for a phrase and ", code("-word"), " to leave a word out."),
    );
    say(lines);
  }

  /** @param {string} cause */
  function failure(cause) {
    say([headline(cause), line(offer("Reload the page", () => location.reload()))]);
  }

  return { results, allFiltered, nothing, failure, clear: () => say([]) };
})();
