"use strict";
/* exported Facets */
/* global Data, Marks */

/**
 * @typedef {object} Choice One filter that the reader can set.
 * @property {string} key
 * @property {string} value
 * @property {string} label
 * @property {number} count The papers that it would show, or adds.
 * @property {boolean} chosen
 */

/** @typedef {{title: string, choices: Choice[]}} ChoiceGroup */

/** Filters, counts and sorts ordinals. A paper needs every chosen tag, and one of the chosen years. */
const Facets = (() => {
  const ONE_OF = { collection: "Collection", year: "Year", decision: "Decision" };
  /** @type {Record<string, string>} */
  const LABELS = { unread: "Unread", saved: "Saved" };

  /**
   * The reader's marks as one more facet.
   * @param {number} count
   */
  async function marksFacet(count) {
    await Marks.ready;
    const [read, saved] = [new Set(Marks.ids("read")), new Set(Marks.ids("saved"))];
    const values = Object.keys(LABELS);
    if (!read.size && !saved.size) return { values, rows: Array(count).fill([0]) };
    const [unreadRows, readRows] = [
      [[0], [0, 1]],
      [[], [1]],
    ];
    const rows = (await Data.ids()).map((id) => (read.has(id) ? readRows : unreadRows)[Number(saved.has(id))]);
    return { values, rows };
  }

  /**
   * @param {number[]} ordinals
   * @param {Search["filters"]} filters
   * @returns {Promise<{kept: number[], groups: ChoiceGroup[], chosen: Choice[]}>}
   */
  async function apply(ordinals, filters) {
    const [table, { count }] = await Promise.all([Data.facets(), Data.catalogue()]);
    const facets = Object.entries({ ...table.facets, only: await marksFacet(count) }).map(
      ([key, { values, rows }]) => {
        const asked = filters.filter(([name]) => name === key).map(([, value]) => value);
        const numbers = asked.map((value) => numberOf(value, values));
        return { key, values, rows, asked, numbers, oneOf: key in ONE_OF, counts: new Uint32Array(values.length) };
      },
    );
    const active = facets.filter(({ numbers }) => numbers.length);

    const kept = active.length ? ordinals.filter((n) => active.every((facet) => passes(facet, n))) : ordinals;
    // Rows are read much faster in the order in which they lie in memory.
    const rising = new Uint32Array(ordinals).sort();
    const passing = (/** @type {typeof facets} */ some) =>
      some.length ? rising.filter((ordinal) => some.every((facet) => passes(facet, ordinal))) : rising;
    const passingAll = passing(active);
    for (const facet of facets) {
      // A paper that fails only on its year is counted under its year: choosing that one too would add it.
      const widens = facet.oneOf && facet.numbers.length;
      tally(facet, widens ? passing(active.filter((other) => other !== facet)) : passingAll);
    }

    const choices = facets.flatMap(({ key, values, rows, asked, numbers, counts, oneOf }) => {
      const pointless = oneOf && values.length === 1 && rows.every((row) => row.length);
      const known = values.map((value, number) => choice(key, value, counts[number], numbers.includes(number)));
      const unknown = asked.filter((_, place) => numbers[place] < 0).map((value) => choice(key, value, 0, true));
      return [...known.filter(({ chosen, count }) => chosen || (count && !pointless)), ...unknown];
    });
    return { kept, groups: grouped(choices, table.kinds), chosen: choices.filter(({ chosen }) => chosen) };
  }

  /**
   * @param {{rows: number[][], numbers: number[], oneOf: boolean}} facet `numbers`: the chosen values.
   * @param {number} ordinal
   */
  function passes({ rows, numbers, oneOf }, ordinal) {
    return oneOf ? numbers.includes(rows[ordinal][0]) : numbers.every((number) => rows[ordinal].includes(number));
  }

  /**
   * @param {{rows: number[][], counts: Uint32Array}} facet
   * @param {Uint32Array} ordinals
   */
  function tally({ rows, counts }, ordinals) {
    // Indexed loops: this runs too few times for the browser to optimise iterators away.
    for (let at = 0; at < ordinals.length; at++) {
      const row = rows[ordinals[at]];
      for (let place = 0; place < row.length; place++) counts[row[place]]++;
    }
  }

  /**
   * @param {string} value
   * @param {string[]} values
   */
  function numberOf(value, values) {
    const exact = values.indexOf(value);
    return exact >= 0 ? exact : values.findIndex((other) => other.toLowerCase() === value.toLowerCase());
  }

  /**
   * @param {string} key
   * @param {string} value
   * @param {number} count
   * @param {boolean} chosen
   * @returns {Choice}
   */
  function choice(key, value, count, chosen) {
    return {
      key,
      value,
      count,
      chosen,
      label: key === "only" && Object.hasOwn(LABELS, value) ? LABELS[value] : value,
    };
  }

  /**
   * @param {Choice[]} choices
   * @param {string[]} kinds
   * @returns {ChoiceGroup[]}
   */
  function grouped(choices, kinds) {
    const under = (/** @type {string} */ key) => choices.filter((choice) => choice.key === key);
    const tags = under("tag").sort((a, b) => b.count - a.count || Number(b.chosen) - Number(a.chosen));
    const groups = [
      { title: "Topics", choices: tags.filter(({ value }) => !kinds.includes(value)) },
      { title: "Kinds of paper", choices: tags.filter(({ value }) => kinds.includes(value)) },
      ...Object.entries(ONE_OF).map(([key, title]) => ({
        title,
        choices: under(key).sort((a, b) =>
          key === "year" ? Number(b.value) - Number(a.value) : b.count - a.count,
        ),
      })),
      { title: "Your marks", choices: under("only") },
    ];
    return groups.filter((group) => group.choices.length);
  }

  /**
   * @param {number[]} ordinals Papers of one year stay in this order.
   * @param {string} order
   */
  async function sorted(ordinals, order) {
    if (order === "listed" || order === "title") {
      const ranks = await Data.ranks(order);
      return ordinals.toSorted((a, b) => ranks[a] - ranks[b]);
    }
    const { values, rows } = (await Data.facets()).facets.year;
    const places = values.map((year) => Number(year) * (order === "newest" ? -1 : 1));
    const place = (/** @type {number} */ ordinal) => places[rows[ordinal][0]] ?? Number.MAX_SAFE_INTEGER;
    return ordinals.toSorted((a, b) => place(a) - place(b));
  }

  return { apply, sorted };
})();
