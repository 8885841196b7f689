// Finds the papers that have a word in any of its forms: abbreviated, hyphenated, inflected or completed.

import * as Engine from "./engine.js";
import * as Topics from "./topics.js";
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Terms } from "./terms.js" */

/**
 * One way to say a word of the query.
 * @typedef {object} Wording
 * @property {string[]} words They must stand in a row. An empty one stands for any word.
 * @property {number} weight What each use counts for.
 * @property {boolean} [related] Whether it only helps to rank. Otherwise a paper with it has the word.
 * @property {string} [announced] What the reader is told was searched too.
 * @property {boolean} [isName] Whether it is sought among the authors' names, and not in the text.
 * @property {number[]} [rows] The papers of a topic, which count as using it once.
 */

/**
 * A word, a hyphenated term or a phrase of the query, and the papers that have it.
 * @typedef {object} Match
 * @property {string[]} words
 * @property {number} times How often the query has it.
 * @property {Set<number>} rows
 * @property {Set<number>} inTitle Those rows that have it in their title.
 * @property {Map<number, number>} frequencies The weighted uses by row, related words included.
 * @property {Wording[]} wordings Those that found something.
 */

/** A use in the title counts as this many. */
const TITLE_USES = 3;
const RELATED_WEIGHT = 0.5;
const RELATIVES = 5;
const COMPLETIONS = 5;
/** A word is taken as unfinished if a longer one is this many doublings commoner. */
const UNFINISHED = 4;

/**
 * @param {string[]} words
 * @param {Wording[]} wordings
 * @param {Terms} terms
 * @param {string} [part] "title" or "abstract", to look only there.
 * @returns {Promise<Match>}
 */
export async function match(words, wordings, terms, part = "") {
  /** @param {Wording} wording */
  const hitsOf = ({ words, isName, rows }) =>
    rows
      ? new Map(rows.map((row) => [row, [Infinity]]))
      : Engine.inRow(words.map((word) => word && (isName ? terms.nameTerm(word) : terms.term(word))));
  const [{ title, text }, ...hits] = await Promise.all([Engine.lengths(), ...wordings.map(hitsOf)]);
  /** @type {Match} */
  const found = { words, times: 1, rows: new Set(), inTitle: new Set(), frequencies: new Map(), wordings: [] };
  wordings.forEach((wording, at) => {
    let isUsed = false;
    hits[at].forEach((positions, row) => {
      let frequency = 0;
      for (const position of positions) {
        const place = position < title[row] ? "title" : position < text[row] ? "abstract" : "other";
        if (part && part !== place) continue;
        frequency += wording.weight * (place === "title" ? TITLE_USES : 1);
        if (place === "title" && !wording.related) found.inTitle.add(row);
      }
      if (!frequency) return;
      isUsed = true;
      found.frequencies.set(row, frequency + (found.frequencies.get(row) ?? 0));
      if (!wording.related) found.rows.add(row);
    });
    if (isUsed) found.wordings.push(wording);
  });
  return found;
}

/**
 * These words in a row, in the text or, if authors have such names, in a name.
 * @param {string[]} words
 * @param {Lexicon} lexicon
 * @returns {Promise<Wording[]>}
 */
export async function asWritten(words, lexicon) {
  const isName = (await Promise.all(words.map((word) => lexicon.isName(word)))).every(Boolean);
  return [{ words, weight: 1 }, ...(isName ? [{ words, weight: 1, isName }] : [])];
}

/**
 * The words with any word in the place of each inner stop word, whose part of the index is large.
 * @param {string[]} words
 * @param {Terms} terms
 */
export function loosely(words, terms) {
  return words.map((word, at) => (at && at < words.length - 1 && terms.isStop(word) ? "" : word));
}

/**
 * @param {string[]} words One word, or the parts of a hyphenated term.
 * @param {Lexicon} lexicon
 */
export async function wordingsOf(words, lexicon) {
  const word = words.join("");
  const wordings = await asWritten(words, lexicon);
  if (lexicon.terms.unspaced.test(word)) return wordings;
  const [parts, longForms, relatives] = await Promise.all([
    words.length === 1 && lexicon.hyphenated(word),
    lexicon.longForms(word),
    lexicon.relatives(word),
  ]);
  if (parts) wordings.push({ words: parts, weight: 1 });
  // 2.5 is not 25.
  if (words.length > 1 && !/\d-\d/.test(words.join("-"))) wordings.push({ words: [word], weight: 1 });
  for (const long of longForms) wordings.push({ words: long, weight: 1, announced: long.join(" ") });
  // Too short for the stemmer: RLs.
  if (longForms.length && /^..s$/.test(word)) wordings.push({ words: [word.slice(0, -1)], weight: 1 });
  // Our stemmer has joined the forms of an English word. In other languages, the relatives are its forms.
  const related = lexicon.manifest.english;
  for (const other of related ? relatives.slice(0, RELATIVES) : relatives)
    wordings.push({ words: [other], weight: related ? RELATED_WEIGHT : 1, related });
  return wordings;
}

/**
 * What a word that is still being typed may become.
 * @param {string} start
 * @param {Lexicon} lexicon
 * @returns {Promise<Wording[]>}
 */
async function completionsOf(start, lexicon) {
  if (start.length < 2 || (await lexicon.longForms(start)).length) return [];
  const [level, all] = await Promise.all([lexicon.level(start), lexicon.completions(start)]);
  const longer = all.filter(({ word }) => word !== start && !lexicon.terms.isStop(word)).slice(0, COMPLETIONS);
  if (!longer.length || (level >= 0 && longer[0].level < level + UNFINISHED)) return [];
  return longer.map(({ word, isName }) => ({ words: [word], weight: RELATED_WEIGHT, isName }));
}

/**
 * What can stand for several units together: an abbreviation, two words written as one, or a topic.
 * @param {string[][]} units
 * @param {Lexicon} lexicon
 * @returns {Promise<Wording[][]>} For each unit.
 */
async function sharedWordings(units, lexicon) {
  const { terms } = lexicon;
  const owners = units.flatMap((words, unit) => terms.content(words).map(() => unit));
  const words = terms.content(units.flat());
  /** @type {Wording[][]} */
  const shared = units.map(() => []);
  /** @type {(wording: Wording, at: number, length: number) => void} */
  const share = (wording, at, length) => {
    const covered = new Set(owners.slice(at, at + length));
    if (owners.filter((unit) => covered.has(unit)).length > length) return;
    for (const unit of covered) shared[unit].push(wording);
  };
  const [named, ...others] = await Promise.all([
    Topics.namedIn(words, terms),
    ...words.map(async (word, at) => {
      const joined = /\D/.test(word) && owners[at + 1] > owners[at] ? word + words[at + 1] : "";
      return { short: await lexicon.shortForm(words.slice(at)), joined: (await lexicon.level(joined)) >= 0 && joined };
    }),
  ]);
  others.forEach(({ short, joined }, at) => {
    if (short) share({ words: [short.word], weight: 1 }, at, short.length);
    if (joined) share({ words: [joined], weight: 1 }, at, 2);
  });
  for (const { topic, at, length } of named)
    share({ words: terms.words(topic.name), weight: 1, rows: topic.rows }, at, length);
  return shared;
}

/**
 * @param {string[][]} units None is a stop word.
 * @param {Lexicon} lexicon
 * @param {{typing?: boolean, only?: string[][]}} [how] Whether the last unit may be unfinished, and which units to
 *   search.
 */
export async function all(units, lexicon, { typing = false, only = units } = {}) {
  const { terms } = lexicon;
  const shared = await sharedWordings(units, lexicon);
  return Promise.all(
    only.map(async (words) => {
      const unfinished = typing && words === units.at(-1) && words.length === 1;
      const own = await wordingsOf(words, lexicon);
      const wordings = [
        ...own.map((wording) => (wording.isName ? wording : { ...wording, words: loosely(wording.words, terms) })),
        ...shared[units.indexOf(words)],
        ...(unfinished ? await completionsOf(words[0], lexicon) : []),
      ];
      return match(words, wordings, terms);
    }),
  );
}

/**
 * The rows that all of these have.
 * @param {Set<number>[]} sets At least one.
 */
export function common(sets) {
  const [fewest, ...others] = sets.toSorted((a, b) => a.size - b.size);
  return [...fewest].filter((row) => others.every((other) => other.has(row)));
}
