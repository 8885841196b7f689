// The form of a mark in storage and in backups, and how two marks become one.

/**
 * What a reader has recorded about one paper.
 * @typedef {object} Mark
 * @property {boolean} saved
 * @property {boolean} read
 * @property {string} note
 * @property {string[]} lists The named lists that it is in.
 * @property {string} title To name the paper by if it leaves the catalogue.
 * @property {string} markup That title as HTML, if it has formulas or emphasis.
 * @property {number} at When it was first marked or last saved, in milliseconds since 1970.
 * @property {string[]} formerly The ids that its paper had before.
 */

export const NEWEST = 2;
/** @type {Readonly<Mark>} */
export const NONE = Object.freeze({
  saved: false,
  read: false,
  note: "",
  lists: [],
  title: "",
  markup: "",
  at: 0,
  formerly: [],
});
const FIELDS = /** @type {(keyof Mark)[]} */ (Object.keys(NONE));

/**
 * Version 1 is version 2 without lists. It is read, and never written.
 * @param {unknown} version
 */
export const isKnown = (version) => version === 1 || version === NEWEST;
/**
 * Half a surrogate pair is no text, and could not be put in an address.
 * @param {unknown} value
 */
export const isNames = (value) =>
  Array.isArray(value) && value.every((name) => typeof name === "string" && /^\P{Cs}+$/u.test(name));

/**
 * @param {any} value
 * @returns {Mark | null} Null if it is not a mark.
 */
export function check(value) {
  if (!(value instanceof Object) || !FIELDS.some((field) => Object.hasOwn(value, field))) return null;
  const mark = /** @type {Mark} */ (Object.fromEntries(FIELDS.map((field) => [field, value[field] ?? NONE[field]])));
  const typed = FIELDS.every((field) => typeof mark[field] === typeof NONE[field]);
  return typed && isNames(mark.formerly) && isNames(mark.lists) ? mark : null;
}

/**
 * @param {string} stored
 * @returns {Mark | "newer" | "damaged"}
 */
export function parse(stored) {
  let value;
  try {
    value = JSON.parse(stored);
  } catch {
    return "damaged";
  }
  if (value?.version > NEWEST) return "newer";
  return (isKnown(value?.version) && check(value)) || "damaged";
}

/**
 * Without the fields that say nothing.
 * @param {Mark} mark
 * @returns {Partial<Mark>}
 */
export function compact(mark) {
  const nonEmpty = Object.entries(mark).filter(([, value]) => (Array.isArray(value) ? value.length : value));
  return Object.fromEntries(nonEmpty);
}

/** @param {Mark} mark */
export function serialise(mark) {
  return JSON.stringify({ version: NEWEST, ...compact(mark) });
}

/** @param {Mark} mark */
export function isEmpty(mark) {
  return !mark.saved && !mark.read && !mark.note && !mark.lists.length;
}

/**
 * Loses nothing of either, and merging the same mark again changes nothing.
 * @param {Mark} own
 * @param {Mark} other
 * @returns {Mark}
 */
export function merge(own, other) {
  return {
    saved: own.saved || other.saved,
    read: own.read || other.read,
    note: mergeNotes(own.note, other.note),
    lists: [...new Set([...own.lists, ...other.lists])],
    title: own.title || other.title,
    markup: own.title ? own.markup : other.markup,
    at: own.at || other.at,
    formerly: [...new Set([...own.formerly, ...other.formerly])],
  };
}

/**
 * @param {string} own
 * @param {string} other
 */
function mergeNotes(own, other) {
  if (covers(own, other)) return own;
  return covers(other, own) ? other : `${own}\n\n${other}`;
}

/**
 * Whether `note` has all of `earlier` as whole lines or sentences at the start of a paragraph.
 * Less will not do: "not useful" does not cover "useful", nor "No doubt" or "Novel" the note "No".
 * @param {string} note
 * @param {string} earlier
 */
function covers(note, earlier) {
  const ends = /[。！？]$/.test(earlier) ? [""] : /[.!?]$/.test(earlier) ? ["\n", " "] : ["\n"];
  return !earlier || ends.some((end) => `\n\n${note}\n`.includes(`\n\n${earlier}${end}`));
}
