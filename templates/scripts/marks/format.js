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

/**
 * A star on a keynote or another event of the programme is stored as a mark too.
 * @param {string} id
 */
export const isEvent = (id) => id.startsWith("event-");

/** @param {Mark} mark */
export function isEmpty(mark) {
  return !mark.saved && !mark.read && !mark.note && !mark.lists.length;
}

/**
 * Loses nothing of either. Merging the same mark again changes nothing, and two browsers that go on
 * trading marks end with the same ones.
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
    at: Math.min(own.at || other.at, other.at || own.at),
    formerly: [...new Set([...own.formerly, ...other.formerly])],
  };
}

/**
 * Each line of either note, once. A line that the other note has written further gives way to that.
 * @param {string} own
 * @param {string} other
 */
function mergeNotes(own, other) {
  const [ours, theirs] = [own.split("\n"), other.split("\n")];
  const [hasTheirs, hasOurs] = [theirs.every((line) => has(ours, line)), ours.every((line) => has(theirs, line))];
  // Both browsers must choose the same one of two notes that differ only in order.
  if (hasTheirs && hasOurs) return (own.length - other.length || (own < other ? 1 : -1)) > 0 ? own : other;
  if (hasTheirs || hasOurs) return hasTheirs ? own : other;
  const lines = [...ours];
  const added = theirs.filter((line) => {
    if (!line.trim()) return true;
    if (has(lines, line)) return false;
    const earlier = lines.findIndex((each) => each.trim() && continues(line, each));
    if (earlier >= 0) lines[earlier] = line;
    return earlier < 0;
  });
  const rest = added
    .join("\n")
    .replace(/^(?:\s*\n)+|\s+$/g, "")
    .replace(/\n{3,}/g, "\n\n");
  return [lines.join("\n"), rest].filter(Boolean).join("\n\n");
}

/**
 * @param {string[]} lines
 * @param {string} line
 */
const has = (lines, line) => !line.trim() || lines.some((each) => continues(each, line));

/**
 * Whether `line` is `earlier`, perhaps written further. A lone word is not taken for the start of a longer
 * remark: "No doubt" does not continue "No". Nor does "fig. 1.5" continue "fig. 1.".
 * @param {string} line
 * @param {string} earlier
 */
function continues(line, earlier) {
  const start = earlier.trim();
  if (!line.trim().startsWith(start)) return false;
  const rest = line.trim().slice(start.length);
  return (
    /^(?:$|[,.;:!?](?!\S)|[，。；：！？])/.test(rest) ||
    /[，。；：！？]$/.test(start) ||
    (/^\s/.test(rest) && /\s|\p{P}$/u.test(start))
  );
}
