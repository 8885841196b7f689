"use strict";
/* exported MarkFormat */

/**
 * What a reader has recorded about one paper.
 * @typedef {object} Mark
 * @property {boolean} saved
 * @property {boolean} read
 * @property {string} note
 * @property {string} title To name the paper by if it leaves the catalogue.
 * @property {number} at When it was first marked or last saved, in milliseconds since 1970.
 * @property {string[]} formerly The ids that it had before its paper was merged.
 */

/** The form of a mark in storage and in backups, and how two marks become one. */
const MarkFormat = (() => {
  const VERSION = 1;
  /** @type {Readonly<Mark>} */
  const NONE = Object.freeze({ saved: false, read: false, note: "", title: "", at: 0, formerly: [] });
  const FIELDS = /** @type {(keyof Mark)[]} */ (Object.keys(NONE));

  /**
   * @param {any} value
   * @returns {Mark | null} Null if it is not a mark.
   */
  function check(value) {
    if (!(value instanceof Object) || !FIELDS.some((field) => Object.hasOwn(value, field))) return null;
    const mark = /** @type {Mark} */ (Object.fromEntries(FIELDS.map((field) => [field, value[field] ?? NONE[field]])));
    const typed = FIELDS.every((field) => typeof mark[field] === typeof NONE[field]);
    return typed && Array.isArray(mark.formerly) && mark.formerly.every((id) => typeof id === "string") ? mark : null;
  }

  /**
   * @param {string} stored
   * @returns {Mark | "newer" | "damaged"}
   */
  function parse(stored) {
    let value;
    try {
      value = JSON.parse(stored);
    } catch {
      return "damaged";
    }
    if (value?.version > VERSION) return "newer";
    return (value?.version === VERSION && check(value)) || "damaged";
  }

  /**
   * Without the fields that say nothing.
   * @param {Mark} mark
   * @returns {Partial<Mark>}
   */
  function compact(mark) {
    const telling = Object.entries(mark).filter(([, value]) => (Array.isArray(value) ? value.length : value));
    return Object.fromEntries(telling);
  }

  /** @param {Mark} mark */
  function serialise(mark) {
    return JSON.stringify({ version: VERSION, ...compact(mark) });
  }

  /** @param {Mark} mark */
  function isEmpty(mark) {
    return !mark.saved && !mark.read && !mark.note;
  }

  /**
   * Loses nothing of either, and merging the same mark again changes nothing.
   * @param {Mark} own
   * @param {Mark} other
   * @returns {Mark}
   */
  function merge(own, other) {
    return {
      saved: own.saved || other.saved,
      read: own.read || other.read,
      note: mergeNotes(own.note, other.note),
      title: own.title || other.title,
      at: own.at || other.at,
      formerly: [...new Set([...own.formerly, ...other.formerly])],
    };
  }

  /**
   * @param {string} own
   * @param {string} other
   */
  function mergeNotes(own, other) {
    if (continues(own, other)) return own;
    return continues(other, own) ? other : `${own}\n\n${other}`;
  }

  /**
   * Whether a paragraph of `note` starts with `earlier`. Not anywhere: "not useful" does not cover "useful".
   * @param {string} note
   * @param {string} earlier
   */
  function continues(note, earlier) {
    return `\n\n${note}`.includes(`\n\n${earlier}`);
  }

  return { VERSION, NONE, check, parse, compact, serialise, isEmpty, merge };
})();
