// When and where every paper is shown.

import * as Data from "../data/catalogue.js";
import * as Times from "./times.js";
/** @import { SlotTable } from "../data/catalogue.js" */

/**
 * @typedef {object} Block A stretch of time in one place: a talk, or a whole session of posters.
 * @property {string} key
 * @property {string} session
 * @property {string} start ISO 8601, or "" if it is not known. So is `end`.
 * @property {string} end
 * @property {boolean} shared Whether several papers are shown in it at once.
 */

/** @typedef {{id: string, block: Block, room: string, position: string}} Presentation One showing of one paper. */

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
  constructor(ids, { slots, rows }) {
    /** @type {Map<string, Block>} */
    const blocks = new Map();
    const presentations = rows.flatMap((row, number) =>
      row.map(([place, position]) => {
        const { session, start, end, room, kind } = slots[place];
        // A reader walks between the halls of one poster session, but cannot be at talks in two rooms.
        const key = JSON.stringify([session, start, end, position || /poster/i.test(`${kind} ${session}`) ? "" : room]);
        const block = blocks.get(key) ?? { key, session, start, end, shared: false };
        block.shared = blocks.has(key);
        blocks.set(key, block);
        return { id: ids[number], block, room, position };
      }),
    );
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

  /** @returns {Session[]} By time. Talks under one name are one session for each day of the chosen clock. */
  sessions() {
    /** @type {Map<string, Session>} */
    const sessions = new Map();
    for (const presentation of this.presentations) {
      const { session: name, start, end, shared } = presentation.block;
      const day = start && Times.day(start);
      const key = shared ? presentation.block.key : `${day} ${name}`;
      const session = sessions.get(key) ?? { key, name, day, start, end, presentations: [] };
      if (!session.end || Date.parse(end) > Date.parse(session.end)) session.end = end;
      session.presentations.push(presentation);
      sessions.set(key, session);
    }
    return [...sessions.values()];
  }

  /** How many starts and ends have passed. What is on now changes only when this does. */
  timesPassed() {
    const blocks = new Set(this.presentations.map(({ block }) => block));
    return [...blocks].flatMap(({ start, end }) => [start, end]).filter((time) => Date.parse(time) <= Date.now())
      .length;
  }

  /**
   * For each block in which one of these papers is shown, the others of those blocks that overlap it.
   * @param {Set<string>} ids
   * @returns {Map<Block, Block[]>}
   */
  clashes(ids) {
    const blocks = [
      ...new Set(this.presentations.filter(({ id, block }) => ids.has(id) && block.start).map(({ block }) => block)),
    ];
    // A block whose end is not known still takes up its first moment.
    const spans = blocks.map(({ start, end }) => [Date.parse(start), Date.parse(end) || Date.parse(start) + 1]);
    const overlap = (/** @type {number} */ a, /** @type {number} */ b) =>
      spans[a][0] < spans[b][1] && spans[b][0] < spans[a][1];
    return new Map(
      blocks.map((block, own) => [block, blocks.filter((_, other) => other !== own && overlap(own, other))]),
    );
  }
}
