// When and where every paper is shown, and every other event takes place.

import * as Data from "../data/catalogue.js";
import * as Times from "./times.js";
/** @import { SlotTable } from "../data/catalogue.js" */

/**
 * @typedef {object} Block A stretch of time in one place: a talk, or a whole session of posters.
 * @property {string} key
 * @property {string} session For an event, its title.
 * @property {string} start ISO 8601, or "" if it is not known. So is `end`.
 * @property {string} end
 * @property {string} sitting The same for all blocks that stand under one heading.
 * @property {boolean} shared Whether several papers are shown in it at once.
 */

/** @typedef {{id: string, block: Block, room: string, position: string}} Presentation One paper or event, shown once. */

/**
 * @typedef {object} Session
 * @property {string} key
 * @property {string} name
 * @property {string} day As `Times.day` gives it, or "" if it is not known.
 * @property {string} start
 * @property {string} end
 * @property {Presentation[]} presentations All of its papers, by time and then in poster order.
 */

export class Programme {
  static #inOrder = new Intl.Collator("en", { numeric: true }).compare;

  /** @type {Presentation[]} By time, those without one last. */
  presentations;

  static async load() {
    return new Programme(...(await Promise.all([Data.ids(), Data.slots()])));
  }

  /**
   * @param {string[]} ids
   * @param {SlotTable} table
   */
  constructor(ids, { slots, rows, events }) {
    /** @type {Map<string, Block>} */
    const blocks = new Map();
    const presentations = rows.flatMap((row, number) =>
      row.map(([place, position]) => {
        const { session, start, end, room, kind, sitting } = slots[place];
        // A reader walks between the halls of one poster session, but cannot be at talks in two rooms.
        const key = JSON.stringify([session, start, end, position || /poster/i.test(`${kind} ${session}`) ? "" : room]);
        const block = blocks.get(key) ?? { key, session, start, end, sitting: String(sitting), shared: false };
        block.shared = blocks.has(key);
        blocks.set(key, block);
        return { id: ids[number], block, room, position };
      }),
    );
    for (const { id, title, start, end, room } of events) {
      const block = { key: id, session: title, start, end, sitting: id, shared: false };
      presentations.push({ id, block, room, position: "" });
    }
    const inOrder = Programme.#inOrder;
    const when = (/** @type {Presentation} */ { block }) => Date.parse(block.start) || Number.MAX_SAFE_INTEGER;
    this.presentations = presentations.sort(
      (a, b) =>
        when(a) - when(b) ||
        inOrder(a.block.session, b.block.session) ||
        Number(!a.position) - Number(!b.position) ||
        inOrder(a.room, b.room) ||
        inOrder(a.position, b.position),
    );
  }

  /** @returns {Session[]} By time. Each is on the day of the chosen clock on which it starts. */
  sessions() {
    /** @type {Map<string, Session>} */
    const sessions = new Map();
    for (const presentation of this.presentations) {
      const { session: name, start, end, shared, sitting } = presentation.block;
      const day = start && Times.day(start);
      const key = shared ? presentation.block.key : sitting;
      const session = sessions.get(key) ?? { key, name, day, start, end, presentations: [] };
      if (!session.end || Date.parse(end) > Date.parse(session.end)) session.end = end;
      session.presentations.push(presentation);
      sessions.set(key, session);
    }
    return [...sessions.values()];
  }

  /**
   * The blocks that have a time and show one of these papers or events.
   * @param {Set<string>} ids
   */
  blocksOf(ids) {
    return [
      ...new Set(this.presentations.filter(({ id, block }) => ids.has(id) && block.start).map(({ block }) => block)),
    ];
  }

  /**
   * For each block in which one of these papers is shown, the others of those blocks that overlap it.
   * @param {Set<string>} ids
   * @returns {Map<Block, Block[]>}
   */
  clashes(ids) {
    const blocks = this.blocksOf(ids);
    // A block whose end is not known still takes up its first moment.
    const spans = blocks.map(({ start, end }) => [Date.parse(start), Date.parse(end) || Date.parse(start) + 1]);
    const overlap = (/** @type {number} */ a, /** @type {number} */ b) =>
      spans[a][0] < spans[b][1] && spans[b][0] < spans[a][1];
    return new Map(
      blocks.map((block, own) => [block, blocks.filter((_, other) => other !== own && overlap(own, other))]),
    );
  }
}
