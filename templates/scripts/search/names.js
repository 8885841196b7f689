// Finds the papers that a query names: by title, author or method. search/names.py files their keys.

import * as Data from "../data/catalogue.js";
import * as Packed from "../data/packed.js";
import { bucketOf } from "../support/checksum.js";
import { memoize } from "../support/memoize.js";
import * as Engine from "./engine.js";
/** @import { Terms } from "./terms.js" */

/** Who comes first when a query is several of these. */
const RANK = { title: 6, author: 5, reversed: 4, sameCase: 3, name: 2, method: 1 };
/** More papers of one name than this share a label, such as "Position", and are not worth loading. */
const MOST_WITH_ONE_NAME = 15;
const LONGEST_NAME = 6;
/** As in search/names.py. */
const [LONGEST_KEY, FILED_BY, SPELLINGS] = [120, 5, 0x10000];
const INITIALS = String.raw`(?<initial>\p{L})(?:\.|(?= |$))(?:[ -]?\p{L}(?:\.|(?= |$)))*`;
const FAMILY = String.raw`(?<family>[\p{L}\p{M}'’-]{2,}(?: [\p{L}\p{M}'’-]{2,})*)`;
const WITH_INITIALS = [`^${INITIALS} ?${FAMILY}$`, `^${FAMILY},? ${INITIALS}$`].map((form) => new RegExp(form, "u"));

/** @type {(hash: string) => Promise<[key: string, rows: number[]][]>} */
const file = memoize(async (hash) => Object.entries(await Packed.json(Engine.route(`words/names-${hash}`))));

/**
 * @param {string} kind
 * @param {string[]} words
 * @param {string} [spelling] If given, only this spelling is found, in any case.
 */
async function rows(kind, words, spelling) {
  if (!words.length) return [];
  const letters = [...words.join("")].slice(0, LONGEST_KEY);
  const hashes = (await Engine.manifest()).words.names;
  const entries = await file(hashes[bucketOf(letters.slice(0, FILED_BY).join(""), hashes.length)]);
  const checksum = spelling && bucketOf(spelling.normalize("NFC").toLowerCase(), SPELLINGS).toString(16);
  const wanted = `${letters.join("")}:${kind}${checksum ? checksum.padStart(4, "0") : ""}`;
  return [...new Set(entries.flatMap(([key, own]) => (key.startsWith(wanted) ? own : [])))];
}

/**
 * The papers whose title is this text, punctuation and all.
 * @param {string} text
 * @param {Terms} terms
 */
export function titled(text, terms) {
  return rows("t", terms.words(text), text.trim());
}

/**
 * The papers of "Y. LeCun" or "LeCun, Y".
 * @param {string} text
 * @param {Terms} terms
 */
export async function byInitials(text, terms) {
  const name = WITH_INITIALS.map((form) => form.exec(text.trim())?.groups).find(Boolean);
  return name ? rows("i", [...terms.words(name.family), terms.words(name.initial).join("").charAt(0)]) : [];
}

/**
 * The papers of the author who is spelt just so. Failing that, accents, order and initials may differ.
 * @param {string} text
 * @param {Terms} terms
 */
export async function byAuthor(text, terms) {
  const words = terms.words(text);
  const readings = [
    () => rows("a", words, text),
    () => rows("a", words),
    () => rows("a", [...words.slice(1), ...words.slice(0, 1)]),
    () => byInitials(text, terms),
  ];
  for (const reading of readings) {
    const found = await reading();
    if (found.length) return found;
  }
  return [];
}

/**
 * The index knows no case, so of papers named CoRe and CORE only their titles tell which one was typed.
 * @param {string} typed
 * @param {number[]} sameName
 */
async function inSameCase(typed, sameName) {
  if (sameName.length < 2 || sameName.length > MOST_WITH_ONE_NAME) return [];
  const bare = (/** @type {string} */ text) => text.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "");
  const ids = await Data.ids();
  const papers = await Promise.all(sameName.map((row) => Data.paper(ids[row])));
  const titles = papers.map((paper) => (paper ? Data.titleOf(paper) : ""));
  return sameName.filter((_, at) => bare(titles[at].split(":")[0]) === bare(typed));
}

/**
 * @param {string} text
 * @param {string[]} words The text's, without filler.
 * @param {Terms} terms
 * @returns {Promise<Map<number, number>>} By row, how surely the text names the paper.
 */
export async function named(text, words, terms) {
  const short = words.length <= LONGEST_NAME ? words : [];
  const [whole, title, author, initials, reversed, name, method] = await Promise.all([
    rows("t", terms.words(text)),
    rows("t", words),
    rows("a", short),
    byInitials(text, terms),
    rows("a", [...short.slice(1), ...short.slice(0, 1)]),
    rows("n", short),
    rows("m", short),
  ]);
  /** @type {[number[], number][]} */
  const kinds = [
    [method, RANK.method],
    [name, RANK.name],
    [await inSameCase(text, name), RANK.sameCase],
    [[...reversed, ...initials], RANK.reversed],
    [author, RANK.author],
    [[...whole, ...title], RANK.title],
  ];
  return new Map(kinds.flatMap(([found, rank]) => found.map((row) => [row, rank])));
}
