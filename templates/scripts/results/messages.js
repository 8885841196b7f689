// What the search says above its results, or in their place.

import { button, element, fillWithNodes, paperCount, select } from "../support/dom.js";
import { gettext, ngettext } from "../support/gettext.js";
import { siteRoot } from "../support/site.js";
import * as Address from "./address.js";
import * as Like from "./like.js";
/** @import { Found } from "../search/finder.js" */

const box = select("[data-find-message]");

/** @param {...(Node | string)} content */
const line = (...content) => element("p", {}, ...content);
/** @param {string} text */
const headline = (text) => element("p", { class: "empty" }, text);
/** @param {string[]} words */
const quoted = (words) => words.map((word) => `“${word}”`).join(", ");
const help = () => element("a", { href: "#search-help" }, gettext("Search help"));

/**
 * @param {string} text
 * @param {() => void} act
 */
function offer(text, act) {
  return button({ class: "find-link" }, text, () => {
    select("[data-search] input").focus({ preventScroll: true });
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
  select("[data-find-status]").textContent = `${summary} ${lines[0]?.textContent ?? ""}`.trim();
}

/**
 * How the query was read, other queries to try, and the site's own pages that fit.
 * @param {Found} found
 */
function remarks({ corrected, also, unknown, notices, offers, pages, topics }) {
  const lines = notices.map((notice) => line(notice));
  if (corrected) {
    const query = element("strong", {}, corrected);
    lines.unshift(line(...fillWithNodes(gettext("Showing results for {query}"), { query })));
  }
  if (unknown.length) lines.push(line(gettext("No paper has {words}.", { words: quoted(unknown) })));
  if (also.length) lines.push(line(gettext("Including {words}", { words: quoted(also) })));
  const others = [
    ...offers.map(({ label, q }) => [offer(label, () => Address.write({ q }))]),
    ...topics.map(({ name, route, rows }) =>
      fillWithNodes(gettext("Topic: {name} ({papers})"), {
        name: element("a", { href: siteRoot + route }, name),
        papers: new Text(paperCount(rows.length)),
      }),
    ),
    ...pages.map(({ title, route }) =>
      fillWithNodes(gettext("Page: {title}"), { title: element("a", { href: siteRoot + route }, title) }),
    ),
  ];
  const list = element("ul", {}, ...others.map((content) => element("li", {}, ...content)));
  return others.length ? [...lines, list] : lines;
}

/**
 * @param {string} count In words.
 * @param {Found | null} found
 */
export function results(count, found) {
  say(found ? remarks(found) : [], gettext("{count}.", { count }));
}

/**
 * @param {number} unfiltered
 * @param {boolean} othersFollow Whether some near misses pass the filters.
 * @param {Found | null} found
 */
export function allFiltered(unfiltered, othersFollow, found) {
  const remove = ngettext(
    "Remove the filters to see {count} paper",
    "Remove the filters to see {count} papers",
    unfiltered,
  );
  say([
    othersFollow
      ? line(gettext("None of the closest matches passes these filters."))
      : headline(gettext("No papers found with these filters.")),
    line(offer(remove, () => Address.setFilters([]))),
    ...(found ? remarks(found) : []),
  ]);
}

/**
 * @param {string} text
 * @param {Found} found
 */
export function nothing(text, found) {
  if (found.error) return say([headline(found.error), line(help())]);
  const words = Like.split(text).words.trim();
  const topics = element("a", { href: `${siteRoot}topics/index.html` }, gettext("Browse the topics"));
  say([
    headline(
      words
        ? gettext("No papers found for “{query}”.", { query: words })
        : gettext("No other paper is close to these."),
    ),
    ...remarks(found),
    line(topics, " · ", help()),
  ]);
}

/** @param {string} cause */
export function failure(cause) {
  say([headline(cause), line(offer(gettext("Reload the page"), () => location.reload()))]);
  box.scrollIntoView({ block: "nearest" });
}

export const clear = () => say([]);
