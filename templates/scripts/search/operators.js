// Finds exactly the papers that satisfy a clause of a query. One instance serves one query.

import * as Data from "../data/catalogue.js";
import { gettext, ngettext } from "../support/gettext.js";
import * as Engine from "./engine.js";
import * as Matching from "./matching.js";
import * as Names from "./names.js";
import * as Query from "./query.js";
import * as Ranking from "./ranking.js";
import * as Vectors from "./vectors.js";
/** @import { Hits } from "./engine.js" */
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Wording } from "./matching.js" */
/** @import { Clause, Leaf } from "./query.js" */

/** @typedef {Map<number, number>} Scores By row. Only the papers that satisfy a clause have one. */

export class Operators {
  /** The names that may stand before a colon, besides the catalogue's fields. */
  static SCOPES = ["title", "author", "like"];
  static #MOST_COMPLETIONS = 300;
  static #WORDS_OF_EXAMPLE = 12;
  static #MOST_ALIKE = 1000;
  /** Puts a paper that is named before all that only mention the name. */
  static #NAMED = 1000;
  static #NUMBER = String.raw`(-?\d+(?:\.\d+)?)`;

  /** What was found, other than under a NOT. @type {Wording[]} */
  wordings = [];
  /** @type {string[]} */
  notices = [];
  /** Words that no paper has. @type {string[]} */
  unknown = [];
  /** Whether the query asks for papers like another. */
  alike = false;

  /** @param {Lexicon} lexicon */
  constructor(lexicon) {
    this.lexicon = lexicon;
    this.terms = lexicon.terms;
  }

  /**
   * @param {Clause[]} clauses
   * @returns {Promise<Scores | null>} The papers that satisfy all of them; null if none of them asks for anything.
   */
  async all(clauses) {
    const found = (await Promise.all(clauses.map((clause) => this.#one(clause)))).filter((scores) => scores !== null);
    return Operators.#both(found);
  }

  /** @param {Scores[]} found */
  static #both(found) {
    if (!found.length) return null;
    const total = (/** @type {number} */ row) => found.reduce((sum, scores) => sum + Number(scores.get(row)), 0);
    return new Map(Matching.common(found).map((row) => [row, total(row)]));
  }

  /**
   * @param {Clause} clause
   * @returns {Promise<Scores | null>}
   */
  async #one(clause) {
    if (!("parts" in clause)) {
      if (clause.field === "like")
        return clause.text.includes(",") ? this.#likeAny(clause.text) : this.#like(clause.text);
      return clause.field && !Operators.SCOPES.includes(clause.field) ? this.#field(clause) : this.#text(clause);
    }
    if (clause.kind === "and") return this.all(clause.parts);
    if (clause.kind === "not") {
      const unwanted = await new Operators(this.lexicon).all(clause.parts);
      const rows = (await Data.ids()).map((_, row) => row);
      return unwanted && new Map(rows.filter((row) => !unwanted.has(row)).map((row) => [row, 0]));
    }
    /** @type {Scores} */
    const either = new Map();
    for (const scores of await Promise.all(clause.parts.map((part) => this.#one(part))))
      scores?.forEach((score, row) => either.set(row, score + (either.get(row) ?? 0)));
    return either;
  }

  /**
   * Words, a phrase or a prefix: anywhere, in the title or among the authors.
   * @param {Leaf} leaf
   * @returns {Promise<Scores | null>}
   */
  async #text({ kind, text, field }) {
    const { terms } = this;
    const words = terms.words(text);
    if (!words.length) return null;
    if (field === "author" && kind === "phrase") {
      const rows = await Names.byAuthor(text, terms);
      this.wordings.push({ words, weight: 1 });
      if (rows.length) return new Map(rows.map((row) => [row, 0]));
    }
    /** @type {string[][][]} A paper needs one wording from each of these lists. */
    let needed = [[words]];
    if (kind === "prefix") needed = [await this.#completions(words)];
    else if (kind === "phrase" && field !== "author") return this.#phrase(text, field);
    else if (field !== "author") {
      const units = terms.units(text).filter((unit) => !terms.isStop(unit.join("-")));
      const matches = await Matching.all(units, this.lexicon);
      this.unknown.push(
        ...matches.filter(({ exactHits }) => !exactHits.size).map((match) => terms.written(match.words, text)),
      );
      needed = matches.map(({ wordings }) => wordings.filter(({ related }) => !related).map(({ words }) => words));
    }
    return Operators.#both(
      await Promise.all(needed.map((wordings) => this.#anyOf(wordings, field, Matching.compound))),
    );
  }

  /**
   * @param {string} text
   * @param {string} field
   */
  async #phrase(text, field) {
    const { terms } = this;
    const words = terms.words(text);
    const units = terms.units(text);
    const content = terms.content(words);
    const isBound = [units[0], units.at(-1)].some((unit = []) => terms.bound(unit).length);
    const [scores, named] = await Promise.all([
      this.#anyOf([words], field, isBound ? Matching.compound : Matching.phrase),
      field ? new Map() : Names.named(text, words, terms),
    ]);
    if (!isBound && words.length > 1 && content.length < 2) {
      // "An Wang" asks for more than the one word of it that is indexed.
      if (named.size) scores.clear();
      else if (content.length) {
        const notice = gettext("Very common words are not searched, so “{phrase}” finds every “{word}”.", {
          phrase: text,
          word: content[0],
        });
        this.notices.push(notice);
      }
    }
    named.forEach((rank, row) => {
      if (scores.has(row) || content.length < 2) scores.set(row, rank * Operators.#NAMED + (scores.get(row) ?? 0));
    });
    return scores;
  }

  /**
   * @param {string[]} words The last is the start of a word.
   * @returns {Promise<string[][]>}
   */
  async #completions(words) {
    const start = words[words.length - 1];
    const found = await this.lexicon.completions(start);
    if (found.length > Operators.#MOST_COMPLETIONS)
      throw new Query.Malformed(
        gettext("Too many words start with “{start}”. Type more letters before the *.", { start }),
      );
    return found.map(([word]) => words.with(-1, word));
  }

  /**
   * @param {string[][]} wordings
   * @param {string} field
   * @param {(words: string[], lexicon: Lexicon) => Promise<Hits>} find
   * @returns {Promise<Scores>}
   */
  async #anyOf(wordings, field, find) {
    const found = await Promise.all(
      wordings.map(async (words) => {
        // Stop words are indexed in names.
        const terms = field === "author" ? words.map((word) => this.terms.term(word)) : this.terms.of(words);
        const hits = await (field === "author" ? Engine.retrieve(terms) : find(words, this.lexicon));
        if (hits.size) this.wordings.push({ words, weight: 1 });
        if (!field || !hits.size || !terms.length) return hits;
        const inside = await Engine.within(field === "title" ? 0 : 1, terms);
        return new Map([...hits].filter(([row]) => inside.has(row)));
      }),
    );
    const hits = Matching.union(found.map((each) => [each, 1]));
    const rarity = Engine.rarity(hits.size, (await Data.catalogue()).count);
    return new Map([...hits].map(([row, { strength }]) => [row, strength * rarity]));
  }

  /**
   * @param {Leaf} leaf
   * @returns {Promise<Scores>}
   */
  async #field(leaf) {
    const [fields, column] = await Promise.all([Data.fields(), Data.column(leaf.field)]);
    const { values, labels, rows } = column;
    const type = fields.find(({ name }) => name === leaf.field)?.type;
    /** @type {(fits: (place: number) => boolean) => Scores} */
    const papers = (fits) => {
      const fitting = values.map((_, place) => fits(place));
      return new Map(rows.flatMap((places, row) => (places.some((place) => fitting[place]) ? [[row, 0]] : [])));
    };
    if (leaf.text === "*") return papers(() => true);
    if (type === "number") {
      const fits = Operators.#range(leaf);
      return papers((place) => fits(Number(values[place])));
    }
    if (type === "flag") {
      const wanted = /^(?:yes|true)$/i.test(leaf.text);
      if (!wanted && !/^(?:no|false)$/i.test(leaf.text))
        throw new Query.Malformed(gettext("{name}: takes yes or no.", { name: leaf.field }));
      return new Map(Data.answers(column).flatMap((answer, row) => (answer === wanted ? [[row, 0]] : [])));
    }

    /** @param {string} text */
    const spaced = (text) =>
      ` ${this.terms
        .words(text)
        .map((word) => (leaf.kind === "prefix" ? word : this.terms.stem(word)))
        .join(" ")}`;
    const wanted = spaced(leaf.text) + (leaf.kind === "prefix" ? "" : " ");
    const names = values.map((value, place) =>
      [String(value), gettext(labels[place] || String(value)), labels[place] ?? ""].map((name) => `${spaced(name)} `),
    );
    // In quotes, a whole value means that value alone.
    const whole = leaf.kind === "phrase" && names.some((own) => own.includes(wanted));
    const found = papers((place) => names[place].some((name) => (whole ? name === wanted : name.includes(wanted))));
    if (leaf.field === "venue" && fields.some(({ name }) => name === "abbr"))
      (await this.#field({ ...leaf, field: "abbr" })).forEach((score, row) => found.set(row, score));
    return found;
  }

  /**
   * @param {Leaf} leaf
   * @returns {(value: number) => boolean}
   */
  static #range({ text, field: name }) {
    const number = Operators.#NUMBER;
    const [, sign, bound] = new RegExp(`^([<>]?=?)${number}$`).exec(text) ?? [];
    if (bound) {
      const limit = Number(bound);
      return (value) => (value === limit ? !sign || sign.includes("=") : sign.includes(value < limit ? "<" : ">"));
    }
    const [, from, to] = new RegExp(`^${number}?(?:\\.\\.|[-–])${number}?$`).exec(text) ?? [];
    if (!from && !to)
      throw new Query.Malformed(gettext("{name}: takes a number or a range, such as {name}:2020..2024.", { name }));
    const [least, most] = [Number(from ?? -Infinity), Number(to ?? Infinity)];
    if (least > most) throw new Query.Malformed(gettext("The range {range} runs backwards.", { range: text }));
    return (value) => value >= least && value <= most;
  }

  /**
   * The paper's own text is asked as a question.
   * @param {string} id
   * @returns {Promise<Scores>}
   */
  async #like(id) {
    const [paper, rowOf] = await Promise.all([Data.paper(id), Data.rows(), Vectors.load()]);
    if (!paper) throw new Query.Malformed(gettext("No paper has the id {id}.", { id }));
    const title = Data.card(paper).querySelector("h3 a")?.textContent ?? "";
    const abstract = new DOMParser().parseFromString(paper.abstract, "text/html").body.textContent;
    const units = this.terms
      .units(`${title} ${title} ${abstract}`)
      .filter((unit) => !this.terms.isStop(unit.join("-")));
    const matches = await Ranking.matchText(units, this.lexicon, { most: Operators.#WORDS_OF_EXAMPLE });
    const scores = await Vectors.addSimilarity(await Ranking.byWords(matches, this.terms));
    scores[Number(rowOf.get(paper.id))] = 0;
    this.alike = true;
    this.notices.push(gettext("Papers like “{title}”. The words that they share with it are marked.", { title }));
    this.wordings.push(...matches.flatMap(({ wordings }) => wordings.map(({ words }) => ({ words, weight: 1 }))));
    return new Map(Vectors.best(scores, Operators.#MOST_ALIKE).map((row) => [row, scores[row]]));
  }

  /**
   * @param {string} ids With commas between.
   * @returns {Promise<Scores>}
   */
  async #likeAny(ids) {
    const [papers, rowOf] = await Promise.all([Promise.all(ids.split(",").map(Data.paper)), Data.rows()]);
    const rows = papers.flatMap((paper) => (paper && rowOf.get(paper.id)) ?? []);
    if (!rows.length) throw new Query.Malformed(gettext("No paper has the id {id}.", { id: ids }));
    this.alike = true;
    this.notices.push(ngettext("Papers like {count} chosen paper.", "Papers like {count} chosen papers.", rows.length));
    const found = (await Vectors.like(rows)).slice(0, Operators.#MOST_ALIKE);
    return new Map(found.map(({ row, score }) => [row, score]));
  }
}
