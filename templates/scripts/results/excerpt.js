// Shows in a paper's card why it was found. It works on nodes, so formulas survive and text stays text.

import { element, parseHtml } from "../support/dom.js";
import { gettext } from "../support/gettext.js";
/** @import { Found } from "../search/finder.js" */

const WORDS = 38;
const LEAD_IN = 6;
const SENTENCE_END = /[.!?]["”)]?\s+$|[。！？]\s*$/;

/** @typedef {{start: number, end: number, wording: number}} Span Where a text has one of `Found.matched`. */
/** @typedef {{node: Node | string, text: string, found: number[]}} Piece */

/**
 * @param {string} text
 * @param {Found} found
 * @returns {Span[]} In order.
 */
function spansIn(text, { terms, matched }) {
  /** @type {{word: string, start: number, end: number}[]} */
  const words = [];
  for (const match of text.matchAll(terms.asWritten)) {
    const [start, end] = [match.index, match.index + match[0].length];
    for (const word of terms.wordsOfPiece(match[0])) words.push({ word, start, end });
  }
  const firsts = matched.map(([first]) => terms.stem(first));
  /** @type {Span[]} */
  const spans = [];
  words.forEach(({ word, start }, at) => {
    const stem = terms.stem(word);
    if (!firsts.includes(stem)) return;
    matched.forEach((wanted, wording) => {
      if (firsts[wording] !== stem) return;
      const run = words.slice(at, at + wanted.length);
      const fits = wanted.every(
        (next, offset) => run[offset] && (!next || terms.stem(run[offset].word) === terms.stem(next)),
      );
      if (fits) spans.push({ start, end: run[run.length - 1].end, wording });
    });
  });
  return spans;
}

/** @type {(text: string | null, found: Found) => number[]} */
const foundIn = (text, found) => spansIn(text ?? "", found).map(({ wording }) => wording);

/**
 * Text nodes and whole formulas, in order.
 * @param {Node} node
 * @returns {Node[]}
 */
function leaves(node) {
  return node instanceof Text || node instanceof MathMLElement ? [node] : [...node.childNodes].flatMap(leaves);
}

/**
 * @param {Element} element
 * @param {Found} found
 */
function highlight(element, found) {
  for (const node of leaves(element)) {
    if (!(node instanceof Text) || node.parentElement?.closest(".derived")) continue;
    /** @type {[number, number][]} */
    const spans = [];
    for (const { start, end } of spansIn(node.data, found)) {
      const last = spans.at(-1);
      if (last && /^[ -]?$/.test(node.data.slice(last[1], start))) last[1] = Math.max(last[1], end);
      else spans.push([start, end]);
    }
    for (const [start, end] of spans.reverse()) {
      const mark = document.createElement("mark");
      const rest = node.splitText(start);
      rest.splitText(end - start);
      rest.replaceWith(mark);
      mark.append(rest);
    }
  }
}

/**
 * The abstract as words and formulas.
 * @param {string} html
 * @param {Found} found
 * @returns {Piece[]}
 */
function pieces(html, found) {
  const parsed = parseHtml(html);
  for (const block of parsed.querySelectorAll("p, li, br")) block.after(" ");
  // Words that are partly bold must become one text again.
  for (const styled of parsed.querySelectorAll(":not(math, math *)")) styled.replaceWith(...styled.childNodes);
  parsed.normalize();
  const { unspaced } = found.terms.rules;
  const piece = new RegExp(`[${unspaced}]{1,3}[。！？]?|[^\\s${unspaced}]+\\s*|\\s+`, "gu");
  return [...parsed.childNodes].flatMap((node) => {
    if (node instanceof Element) node.removeAttribute("display");
    if (!(node instanceof Text)) return [{ node, text: "", found: [] }];
    const spans = spansIn(node.data, found);
    return [...node.data.matchAll(piece)].map(({ 0: text, index }) => {
      const own = spans.filter(({ start, end }) => start < index + text.length && end > index);
      return /** @type {Piece} */ ({ node: text, text, found: own.map(({ wording }) => wording) });
    });
  });
}

/**
 * Where most different terms are; of such places, the first that starts a sentence.
 * @param {Piece[]} all
 */
function bestWindow(all) {
  let best = { start: 0, terms: 0, value: 0 };
  all.forEach((_, start) => {
    const opens = start === 0 || SENTENCE_END.test(all[start - 1].text);
    if (!opens && !all[start + LEAD_IN]?.found.length) return;
    const terms = new Set(all.slice(start, start + WORDS - LEAD_IN / 2).flatMap(({ found }) => found)).size;
    const value = 2 * terms + Number(opens);
    if (value > best.value) best = { start, terms, value };
  });
  return best;
}

/**
 * What the marked words cannot say.
 * @param {HTMLElement} card
 * @param {Found} found
 */
function reason(card, found) {
  const { has, lacks, topic } = found.words(card.dataset.paper ?? "");
  if (topic && !has.length) return gettext("In the topic {name}.", { name: topic });
  if (lacks.length && !has.length) return gettext("Has none of the words, but resembles the best matches.");
  if (found.kind === "question") return gettext("Matches: {words}", { words: has.join(", ") });
  if (lacks.length) return gettext("Missing: {words}", { words: lacks.join(", ") });
  if (card.querySelector("mark")) return "";
  if (found.kind === "like") return gettext("Uses related words.");
  return has.length ? gettext("Found in its authors, topics or other details.") : "";
}

/**
 * @param {HTMLElement} card
 * @param {string} abstract HTML.
 * @param {Found} found
 */
export function show(card, abstract, found) {
  const gist = card.querySelector(".gist");
  const inGist = new Set(foundIn(gist?.textContent ?? "", found)).size;
  const parts = [...card.querySelectorAll("h3, .by, .gist, .card-foot > a")];
  const inCard = () => new Set(parts.flatMap((part) => foundIn(part.textContent, found))).size;
  // The key sentence says more about a paper than any other, so it stays unless the match needs showing.
  if (gist && found.matched.length && (!inGist || inCard() < found.words(card.dataset.paper ?? "").has.length)) {
    const all = pieces(abstract, found);
    const { start, terms } = bestWindow(all);
    if (terms > inGist) {
      const longest = all.slice(start, start + WORDS);
      const stop = longest.findLastIndex(({ text }) => SENTENCE_END.test(text));
      const whole = stop >= WORDS / 2 && stop >= longest.findLastIndex(({ found }) => found.length);
      const shown = whole ? longest.slice(0, stop + 1) : longest;
      const before = start > 0 && !SENTENCE_END.test(all[start - 1].text) ? "… " : "";
      const after = whole || start + WORDS >= all.length ? "" : "…";
      gist.replaceChildren(before, ...shown.map(({ node }) => node), after);
      gist.normalize();
    }
  }
  for (const part of parts) highlight(part, found);
  const why = reason(card, found);
  if (why) gist?.after(element("p", { class: "why" }, why));
}
