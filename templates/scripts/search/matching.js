// Finds the papers that have a word in any of its forms: abbreviated, hyphenated, inflected or completed.

import * as Engine from "./engine.js";
/** @import { Hits } from "./engine.js" */
/** @import { Lexicon } from "./lexicon.js" */

/**
 * One way to say a word of the query.
 * @typedef {object} Wording
 * @property {string[]} words They must stand in a row.
 * @property {number} weight What its strength is multiplied by.
 * @property {boolean} [related] Whether it only helps to rank. Otherwise a paper with it has the word.
 * @property {boolean} [announced] Whether the reader is told that it was searched too.
 * @property {boolean} [listed] Whether it is one word that the lexicon gave, and so need not be looked up there.
 */

/**
 * A word or a hyphenated term of the query, and the papers that have it.
 * @typedef {object} Match
 * @property {string[]} words
 * @property {Hits} exactHits
 * @property {Hits} withRelated With the papers that have only a related word.
 * @property {Wording[]} wordings Those that found something.
 */

const OTHER_WORDING = 0.9;
const TECHNICAL_TERM = 0.6;
const TECHNICAL_TERMS = 4;
const RELATIVES = 5;
const INFLECTIONS = 30;
const COMPLETIONS = 5;
/** A word is taken as unfinished if a longer one is this many doublings commoner. */
const UNFINISHED = 4;
const TITLE_PLACES = 16;

/**
 * Each paper's best hit.
 * @param {[Hits, number][]} weighted
 * @returns {Hits}
 */
export function union(weighted) {
  if (weighted.length === 1 && weighted[0][1] === 1) return weighted[0][0];
  /** @type {Hits} */
  const all = new Map();
  for (const [hits, weight] of weighted) {
    hits.forEach(({ strength, positions }, row) => {
      if (strength * weight > (all.get(row)?.strength ?? 0)) all.set(row, { strength: strength * weight, positions });
    });
  }
  return all;
}

/**
 * The papers that have these words in a row. Stop words between them are passed over.
 * @param {string[]} words
 * @param {Lexicon} lexicon
 * @returns {Promise<Hits>}
 */
export async function phrase(words, lexicon) {
  const content = lexicon.terms.content(words);
  const levels = await Promise.all(content.map((word) => lexicon.level(word)));
  if (!content.length || levels.includes(-1)) return new Map();
  const terms = lexicon.terms.of(content);
  if (terms.length === 1) return Engine.retrieve(terms);
  // Pagefind does not score a phrase, so its rarest word speaks for it.
  const rarest = terms[levels.indexOf(Math.min(...levels))];
  const [hits, scored] = await Promise.all([Engine.retrieve(terms), Engine.retrieve([rarest])]);
  return new Map([...hits].map(([row, hit]) => [row, { ...hit, strength: scored.get(row)?.strength ?? 1 }]));
}

/**
 * As `phrase`, but a stop word at either end counts, if a hyphen binds it: on-policy.
 * @param {string[]} words
 * @param {Lexicon} lexicon
 * @returns {Promise<Hits>}
 */
export async function compound(words, lexicon) {
  const bound = await Promise.all(lexicon.terms.bound(words).map((term) => Engine.retrieve([term])));
  if (bound.some((hits) => !hits.size)) return new Map();
  if (bound.length && lexicon.terms.content(words).length < 2) return bound[0];
  const hits = await phrase(words, lexicon);
  return bound.length ? new Map([...hits].filter(([row]) => bound.every((others) => others.has(row)))) : hits;
}

/**
 * @param {string[]} words
 * @param {Lexicon} lexicon
 * @returns {Promise<Wording[]>}
 */
async function wordingsOf(words, lexicon) {
  const word = words.join("");
  if (lexicon.terms.unspaced.test(word)) return [{ words, weight: 1 }];
  const [parts, longForms, relatives] = await Promise.all([
    words.length > 1 ? words : lexicon.hyphenated(word),
    lexicon.longForms(word),
    lexicon.relatives(word),
  ]);
  /** @type {Wording[]} */
  const wordings = parts ? [{ words: parts, weight: 1 }] : [];
  // 2.5 is not 25.
  if (words.length === 1 || !/\d-\d/.test(words.join("-"))) wordings.push({ words: [word], weight: 1 });
  for (const long of longForms) wordings.push({ words: long, weight: OTHER_WORDING, announced: true });
  // Too short for the stemmer: RLs.
  if (longForms.length && /^..s$/.test(word)) wordings.push({ words: [word.slice(0, -1)], weight: 1 });
  // Our stemmer has joined the forms of an English word. In other languages, the relatives are its forms.
  const related = lexicon.manifest.english;
  for (const other of relatives.slice(0, related ? RELATIVES : INFLECTIONS))
    wordings.push({ words: [other], weight: OTHER_WORDING, related });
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
  const longer = all.slice(0, COMPLETIONS);
  if (!longer.length || (level >= 0 && longer[0][1] < level + UNFINISHED)) return [];
  return longer.map(([word, own]) => ({ words: [word], weight: 0.5 * 1.15 ** (own - longer[0][1]) }));
}

/**
 * What can stand for several units together: an abbreviation, or two words written as one.
 * @param {string[][]} units
 * @param {Lexicon} lexicon
 * @returns {Promise<Wording[][]>} For each unit.
 */
async function sharedWordings(units, lexicon) {
  const owners = units.flatMap((words, unit) => lexicon.terms.content(words).map(() => unit));
  const words = lexicon.terms.content(units.flat());
  /** @type {Wording[][]} */
  const shared = units.map(() => []);
  /** @type {(word: string, at: number, length: number, listed?: boolean) => void} */
  const share = (word, at, length, listed = false) => {
    const covered = new Set(owners.slice(at, at + length));
    if (owners.filter((unit) => covered.has(unit)).length > length) return;
    for (const unit of covered) shared[unit].push({ words: [word], weight: OTHER_WORDING, listed });
  };
  await Promise.all(
    words.map(async (word, at) => {
      const abbreviation = await lexicon.shortForm(words.slice(at));
      if (abbreviation) share(abbreviation.short, at, abbreviation.length, !lexicon.terms.isStop(abbreviation.short));
      if (/\D/.test(word) && owners[at + 1] > owners[at]) share(word + words[at + 1], at, 2);
    }),
  );
  return shared;
}

/**
 * @param {string[]} words
 * @param {Wording[]} wordings
 * @param {Lexicon} lexicon
 * @returns {Promise<Match>}
 */
async function match(words, wordings, lexicon) {
  const hits = await Promise.all(
    wordings.map((wording) =>
      wording.listed ? Engine.retrieve(lexicon.terms.of(wording.words)) : compound(wording.words, lexicon),
    ),
  );
  const found = wordings.map((wording, at) => ({ ...wording, hits: hits[at] })).filter(({ hits }) => hits.size);
  /** @param {typeof found} some */
  const merged = (some) => union(some.map(({ hits, weight }) => [hits, weight]));
  const exactHits = merged(found.filter(({ related }) => !related));
  return {
    words,
    exactHits,
    withRelated: found.some(({ related }) => related) ? merged(found) : exactHits,
    wordings: found,
  };
}

/**
 * @param {string[][]} units None is a stop word.
 * @param {Lexicon} lexicon
 * @param {{typing?: boolean, only?: Set<string[]>}} [how] Whether the last unit may be unfinished, and which
 *   units to search.
 * @returns {Promise<Match[]>}
 */
export async function all(units, lexicon, { typing = false, only = new Set(units) } = {}) {
  const shared = await sharedWordings(units, lexicon);
  return Promise.all(
    [...only].map(async (words) => {
      const unfinished = typing && words === units.at(-1) && words.length === 1;
      const wordings = [
        ...(await wordingsOf(words, lexicon)),
        ...shared[units.indexOf(words)],
        ...(unfinished ? await completionsOf(words[0], lexicon) : []),
      ];
      return match(words, wordings, lexicon);
    }),
  );
}

/**
 * What papers write for the everyday words among these. Each is a match of its own, which only helps to rank.
 * @param {string[][]} units
 * @param {Lexicon} lexicon
 */
export async function technical(units, lexicon) {
  const found = await Promise.all(units.map((words) => lexicon.technicalTerms(words.join(""))));
  const seen = new Set(units.map((words) => String(lexicon.terms.of(words))));
  const fresh = found.flat().filter((words) => seen.size < seen.add(String(lexicon.terms.of(words))).size);
  const matches = fresh
    .slice(0, TECHNICAL_TERMS)
    .map((words) => match(words, [{ words, weight: TECHNICAL_TERM, related: true, announced: true }], lexicon));
  return (await Promise.all(matches)).filter(({ withRelated }) => withRelated.size);
}

/**
 * The rows that all of these have.
 * @param {Map<number, unknown>[]} maps At least one.
 */
export function common(maps) {
  const [fewest, ...others] = maps.toSorted((a, b) => a.size - b.size);
  return [...fewest.keys()].filter((row) => others.every((other) => other.has(row)));
}

/**
 * Whether a paper has a word in its first few places, where the title is. `Engine.within` is exact, but loads more.
 * @param {Hits} hits
 * @param {number} row
 */
export function inTitle(hits, row) {
  return (hits.get(row)?.positions[0] ?? Infinity) < TITLE_PLACES;
}
