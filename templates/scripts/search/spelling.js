// Suggests corrections for mistyped words, from the words of the catalogue.

import * as Matching from "./matching.js";
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Match } from "./matching.js" */

const SHORTEST = 3;
/** From these lengths a word may have two typos: alone, and beside words that confirm the correction. */
const [TWO_TYPOS_FROM, TWO_TYPOS_IN_CONTEXT_FROM] = [8, 6];
/** One typo more is as unlikely as this many halvings of a word's frequency. */
const LEVELS_PER_TYPO = 8;
/** How many typos it counts as to leave a word unfinished, or to mistype a form of it that no paper has. */
const OTHER_ENDING = 1.5;
const CANDIDATES = 6;
const MOST_MISTYPED = 3;
/** Alone, a shorter word is too likely to be a name that no paper has. With a capital, so is a longer one. */
const [SURE_FROM, SURE_WITH_CAPITAL_FROM] = [6, 9];
/** With nothing to confirm it, only a word of this level or more is a sure correction. */
const FAMILIAR = 3;
/** With fewer words, too many titles fit by chance. */
const FEWEST_TITLE_WORDS = 3;

/**
 * Insertions, deletions, replacements and swaps of neighbours; any number over `most` if it is further.
 * @param {string} a
 * @param {string} b
 * @param {number} most
 * @returns {number}
 */
function distance(a, b, most) {
  if (Math.abs(a.length - b.length) > most) return Infinity;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  if (same === a.length || same === b.length) return Math.abs(a.length - b.length);
  if (most === 0) return Infinity;
  const after = (/** @type {number} */ inA, /** @type {number} */ inB) =>
    1 + distance(a.slice(same + inA), b.slice(same + inB), most - 1);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return Math.min(after(1, 1), after(1, 0), after(0, 1), swapped ? after(2, 2) : Infinity);
}

/**
 * The likeliest first, one of each stem.
 * @param {string} word
 * @param {Lexicon} lexicon
 * @param {number} [twoTyposFrom]
 * @returns {Promise<{text: string, level: number, likelihood: number}[]>}
 */
async function corrections(word, lexicon, twoTyposFrom = TWO_TYPOS_FROM) {
  if (word.length < SHORTEST || !/\p{L}/u.test(word)) return [];
  const most = word.length >= twoTyposFrom ? 2 : 1;
  const files = [lexicon.file("start", word), lexicon.file("end", word)];
  // Only in a word of four letters can one typo spoil both of its pairs.
  if (word.length === 4) files.push(lexicon.file("start", word[0] + word[2]));
  const stem = lexicon.terms.stem(word);
  const found = [];
  for (const { word: other, level } of (await Promise.all(files)).flatMap(({ words }) => words)) {
    if (other.length <= SHORTEST || other === word || lexicon.terms.isStop(other)) continue;
    const typos = distance(word, other, most);
    // No paper need have the form that was meant: "queing" is one typo from the stem of "queue".
    const isNear =
      other.startsWith(word) ||
      (stem !== word && other.startsWith(stem) && distance(stem, lexicon.terms.stem(other), 1) === 1);
    const cost = Math.min(typos <= most ? typos : Infinity, isNear ? OTHER_ENDING : Infinity);
    if (cost < Infinity) found.push({ text: other, level, likelihood: level - LEVELS_PER_TYPO * cost });
  }
  const stems = new Set([stem]);
  return found
    .sort((a, b) => b.likelihood - a.likelihood)
    .filter(({ text }) => stems.size < stems.add(lexicon.terms.stem(text)).size);
}

/**
 * Two known words that make this one.
 * @param {string} word
 * @param {Lexicon} lexicon
 */
async function splits(word, lexicon) {
  const [starts, ends] = await Promise.all([lexicon.file("start", word), lexicon.file("end", word)]);
  const tails = new Set(ends.words.map((other) => other.word).filter((other) => word.endsWith(other)));
  return starts.words
    .filter(({ word: head }) => head.length > 1 && word.startsWith(head) && tails.has(word.slice(head.length)))
    .map(({ word: head, level }) => ({ text: `${head}-${word.slice(head.length)}`, level }));
}

/** @type {(words: string[], lexicon: Lexicon) => Promise<Match>} */
const matchOf = async (words, lexicon) =>
  Matching.match(words, await Matching.asWritten(words, lexicon), lexicon.terms);

/**
 * What the reader may have meant by a query in which no paper has every word.
 * A change is applied only if neither the papers nor a dictionary have the word, and the rest of the query agrees.
 * @param {string} text
 * @param {Match[]} matches
 * @param {boolean} isQuestion Whether the words need not be in one paper.
 * @param {Lexicon} lexicon
 * @returns {Promise<{applied: Map<string, string>, suggested: [word: string, other: string][]}>}
 */
export async function guess(text, matches, isQuestion, lexicon) {
  const applied = new Map();
  /** @type {[string, string][]} */
  const suggested = [];
  const levels = await Promise.all(matches.map(({ words }) => lexicon.level(words.join(""))));
  const isSingle = (/** @type {Match} */ { words }) => words.length === 1;
  const unknown = matches.filter(
    (match, at) =>
      isSingle(match) && levels[at] < 0 && !match.wordings.some(({ weight, related }) => weight > 0.5 && !related),
  );
  if (unknown.length > MOST_MISTYPED) return { applied, suggested };

  const settled = new Map(matches.filter((match) => !unknown.includes(match)).map((match) => [match, match.rows]));
  // The other words can confirm a change only if some paper has them all.
  const lacksContext =
    isQuestion || (unknown.length > 0 && settled.size > 1 && !Matching.common([...settled.values()]).length);
  // If every word exists, a typo may still have made one of them.
  const isShort = !isQuestion && matches.length <= MOST_MISTYPED;
  const suspects = unknown.length || !isShort ? unknown : matches.filter(isSingle);
  for (const match of suspects) {
    const [word] = match.words;
    const level = levels[matches.indexOf(match)];
    const others = lacksContext ? [] : [...settled].filter(([other]) => other !== match).map(([, hits]) => hits);
    const twoTyposFrom = others.length && level < 0 ? TWO_TYPOS_IN_CONTEXT_FROM : TWO_TYPOS_FROM;
    const candidates = [
      ...(await corrections(word, lexicon, twoTyposFrom)).slice(0, CANDIDATES),
      ...(await splits(word, lexicon)),
    ];
    for (const candidate of candidates.filter((candidate) => level < 0 || candidate.level >= level + FAMILIAR)) {
      const { rows: hits } = await matchOf(candidate.text.split("-"), lexicon);
      if (!Matching.common([hits, ...others]).length) continue;
      const shortest = matches.length > 1 ? SHORTEST : /\p{Lu}/u.test(text) ? SURE_WITH_CAPITAL_FROM : SURE_FROM;
      const isAcronym = text.includes(word.toUpperCase()) && word.length < SURE_FROM;
      const isTypo = level < 0 && !isAcronym && word.length >= shortest && !(await lexicon.isReal(word));
      if (isTypo && (!lacksContext || candidate.level >= FAMILIAR)) {
        applied.set(word, candidate.text);
        settled.set(match, hits);
      } else if (!lacksContext) suggested.push([word, candidate.text]);
      break;
    }
  }
  return { applied, suggested };
}

/**
 * The papers whose title has every word but the rarest, and a commoner word that a typo could turn into that one:
 * "time series forecasting" for "tim series forecasting". None if a title has the words as they were typed.
 * @param {Match[]} matches
 * @param {Lexicon} lexicon
 * @returns {Promise<{rows: number[], meant: Match[]}>} With the matches as they would be without the typo.
 */
export async function nearTitles(matches, lexicon) {
  const none = { rows: [], meant: matches };
  if (matches.length < FEWEST_TITLE_WORDS) return none;
  const [rarest, ...others] = matches.toSorted((a, b) => a.rows.size - b.rows.size);
  const titled = Matching.common(others.map(({ inTitle }) => inTitle));
  if (!titled.length || titled.some((row) => rarest.inTitle.has(row))) return none;
  const word = rarest.words.join("");
  const level = await lexicon.level(word);
  const commoner = (await corrections(word, lexicon)).filter((other) => other.level > level).slice(0, CANDIDATES);
  const wordings = commoner.map(({ text }) => ({ words: [text], weight: 1 }));
  const corrected = await Matching.match(rarest.words, wordings, lexicon.terms);
  return { rows: titled.filter((row) => corrected.inTitle.has(row)), meant: [...others, corrected] };
}
