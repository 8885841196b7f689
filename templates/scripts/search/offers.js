// Other queries to offer the reader. Each is tried first, so that none is a dead end.

import { gettext } from "../support/gettext.js";
import * as Answers from "./answers.js";
import * as Query from "./query.js";
/** @import { Evidence } from "./answers.js" */
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Match } from "./matching.js" */
/** @import { Clause } from "./query.js" */
/** @import { Terms } from "./terms.js" */

/** @typedef {{label: string, q: string}} OtherQuery */

const MOST_TRIED = 8;
const MOST_SHOWN = 4;

/**
 * @param {string} text
 * @param {[word: string, other: string][]} changes
 * @param {Terms} terms
 * @returns {OtherQuery[]}
 */
export function respelt(text, changes, terms) {
  return changes.map((change) => {
    const q = terms.rewrite(text, new Map([change]));
    return { label: gettext("Search for “{query}”", { query: q }), q };
  });
}

/**
 * The keywords with a capital OR, since "or" is a word like any other.
 * @param {Evidence} evidence
 * @returns {OtherQuery[]}
 */
export function withOperator({ query: { text }, question }) {
  const q = text.replace(/(?<=\S )or(?= \S)(?=(?:[^"]*"[^"]*")*[^"]*$)/g, "OR").trim();
  return question || q === text.trim() ? [] : [{ label: gettext("Search for either: {query}", { query: q }), q }];
}

/**
 * The query without its quotes, its unknown words, or one word or condition.
 * @param {Evidence} evidence
 * @param {Terms} terms
 * @returns {OtherQuery[]}
 */
export function looser({ query: { text, conditions }, matches }, terms) {
  /** @type {(part: string, q: string) => OtherQuery} */
  const without = (part, q) => ({ label: gettext("Search without “{part}”", { part }), q: q.trim() });
  /** @param {Match[]} dropped */
  const withoutWords = (dropped) =>
    without(
      dropped.map(({ words }) => terms.written(words, text)).join(" "),
      terms.rewrite(text, new Map(dropped.flatMap(({ words }) => words.map((word) => [word, ""])))),
    );
  /** @param {Clause} clause */
  const withoutClause = ({ start, end }) => {
    const rest = text.slice(0, start) + text.slice(end);
    return without(text.slice(start, end), rest.replace(/^\s*AND |AND\s*(?=AND |$)/g, ""));
  };
  const unknown = matches.filter(({ frequencies }) => !frequencies.size);
  return [
    { label: gettext("Search without the quotes"), q: text.replace(/["“”]/g, "").trim() },
    ...(unknown.length ? [unknown] : matches.map((match) => [match])).map(withoutWords),
    ...conditions.map(withoutClause),
  ].filter(({ q }) => q && q !== text.trim());
}

/**
 * @param {OtherQuery[]} offers
 * @param {Lexicon} lexicon
 */
export async function thatFindPapers(offers, lexicon) {
  const finds = await Promise.all(
    offers.slice(0, MOST_TRIED).map(async ({ q }) => {
      try {
        return (await Answers.gather(await Answers.parse(q, lexicon), lexicon)).exact.length > 0;
      } catch (error) {
        if (error instanceof Query.Malformed) return false;
        throw error;
      }
    }),
  );
  return offers.filter((_, at) => finds[at]).slice(0, MOST_SHOWN);
}
