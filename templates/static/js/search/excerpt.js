"use strict";
/* exported Excerpt */

/** Shows in a paper's card why it was found. It works on nodes, so formulas survive and text stays text. */
const Excerpt = (() => {
  const WORDS = 38;
  const LEAD_IN = 6;
  const SENTENCE_END = /[.!?]["”)]?\s+$|[。！？]\s*$/;

  /** @typedef {{terms: Terms, matched: Set<string>, asked: number}} Match */
  /** @typedef {{node: Node | string, text: string, found: string[]}} Piece */

  /**
   * @param {string} text
   * @param {Match} match
   */
  function foundIn(text, { terms, matched }) {
    return terms.ofPiece(text).filter((term) => matched.has(term));
  }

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
   * @param {Match} match
   */
  function highlight(element, match) {
    for (const node of leaves(element)) {
      if (!(node instanceof Text) || node.parentElement?.closest(".derived")) continue;
      /** @type {[number, number][]} */
      const spans = [];
      for (const { 0: word, index } of node.data.matchAll(match.terms.written)) {
        if (!foundIn(word, match).length) continue;
        const last = spans.at(-1);
        if (last && /^[ -]?$/.test(node.data.slice(last[1], index))) last[1] = index + word.length;
        else spans.push([index, index + word.length]);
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
   * @param {Match} match
   * @returns {Piece[]}
   */
  function pieces(html, match) {
    const template = document.createElement("template");
    template.innerHTML = html;
    for (const block of template.content.querySelectorAll("p, li, br")) block.after(" ");
    // Words that are partly bold must become one text again.
    for (const styled of template.content.querySelectorAll(":not(math, math *)"))
      styled.replaceWith(...styled.childNodes);
    template.content.normalize();
    const { unspaced } = match.terms.rules;
    const piece = new RegExp(`[${unspaced}]{1,3}[。！？]?|[^\\s${unspaced}]+\\s*|\\s+`, "gu");
    return [...template.content.childNodes].flatMap((node) => {
      if (node instanceof Element) node.removeAttribute("display");
      return node instanceof Text
        ? (node.data.match(piece) ?? []).map(
            (text) => /** @type {Piece} */ ({ node: text, text, found: foundIn(text, match) }),
          )
        : [{ node, text: "", found: [] }];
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
   * @param {HTMLElement} card
   * @param {string} abstract HTML.
   * @param {Match} match
   */
  function show(card, abstract, match) {
    const gist = card.querySelector(".gist");
    const inGist = new Set(foundIn(gist?.textContent ?? "", match)).size;
    const parts = [...card.querySelectorAll("h3, .by, .gist")];
    const inCard = new Set(parts.flatMap((part) => foundIn(part.textContent ?? "", match))).size;
    // The key sentence says more about a paper than any other, so it stays unless the match needs showing.
    if (gist && (!inGist || inCard < match.asked)) {
      const all = pieces(abstract, match);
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
    for (const part of parts) highlight(part, match);
  }

  return { show };
})();
