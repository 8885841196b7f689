// The only code that touches localStorage. Each paper has an entry of its own, read again just before
// it is changed, so tabs do not overwrite each other and damage to one entry spoils no other.

import * as MarkFormat from "./format.js";
/** @import { Mark } from "./format.js" */

/**
 * @typedef {{action: "read"}
 *   | {action: "change", id: string, patch: Partial<Mark>}
 *   | {action: "merge", marks: [string, Mark][], lists: string[]}
 *   | {action: "rename list", from: string, to: string}
 *   | {action: "move", moves: [from: string, to: string][]}
 *   | {action: "set", name: string, value: string}} StorageRequest
 *
 * @typedef {"blocked" | "full" | "newer" | "damaged"} StorageProblem
 *   After "damaged" the request was carried out, and after "newer" for all but the newer entries.
 *   After the others nothing has changed.
 *
 * @typedef {object} StorageContents
 * @property {Map<string, Mark>} marks
 * @property {Map<string, string>} settings
 * @property {Set<string>} lists The names of the lists, those with no paper included.
 * @property {Map<string, string>} unreadable Entries that this version cannot read, as they are stored.
 *
 * @typedef {{problem?: StorageProblem, skipped?: number, contents?: StorageContents}} StorageReply
 */

/** What the request in hand has overwritten so far. @type {[key: string, value: string | null][]} */
let overwritten = [];

/**
 * @param {string} root The site's root, relative to this page.
 * @param {() => void} onOutsideChange Called when another tab has changed something.
 * @returns {(request: StorageRequest) => StorageReply}
 */
export function open(root, onOutsideChange) {
  const { host, pathname } = new URL(root || ".", location.href);
  // No path holds a "#", so a catalogue in a subfolder of this one has another prefix.
  const prefix = `papershelf:${host}${decodePath(pathname)}#`;
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(prefix)) onOutsideChange();
  });
  return (request) => {
    overwritten = [];
    try {
      return handle(prefix, request);
    } catch (error) {
      // All or nothing. Each step back is to a state that the storage has held, so it fits.
      for (const [key, value] of overwritten.toReversed()) put(key, value);
      return { problem: error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked" };
    }
  };
}

/**
 * @param {string} key
 * @param {string | null} value Null removes the entry.
 */
function put(key, value) {
  const before = localStorage.getItem(key);
  if (value === null) localStorage.removeItem(key);
  else localStorage.setItem(key, value);
  overwritten.push([key, before]);
}

/**
 * `/~lab/` and `/%7Elab/` are one site.
 * @param {string} path
 */
function decodePath(path) {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

/**
 * @param {string} prefix
 * @param {StorageRequest} request
 * @returns {StorageReply}
 */
function handle(prefix, request) {
  switch (request.action) {
    case "read":
      return { contents: read(prefix) };
    case "change":
      return { problem: update(prefix, request.id, (mark) => ({ ...mark, ...request.patch })) };
    case "rename list":
      return renameList(prefix, request.from, request.to);
    case "merge":
      for (const name of request.lists) put(`${prefix}list:${name}`, "");
      return worst(request.marks.map(([id, other]) => update(prefix, id, (mark) => MarkFormat.merge(mark, other))));
    case "move":
      return worst(request.moves.map(([from, to]) => move(prefix, from, to)));
    case "set":
      put(`${prefix}setting:${request.name}`, request.value);
      return {};
  }
}

/** @param {(StorageProblem | undefined)[]} problems */
function worst(problems) {
  const skipped = problems.filter((problem) => problem === "newer").length;
  return { problem: skipped ? /** @type {const} */ ("newer") : problems.find(Boolean), skipped };
}

/**
 * @param {string} prefix
 * @param {string} from
 * @param {string} to "" deletes the list.
 */
function renameList(prefix, from, to) {
  put(`${prefix}list:${from}`, null);
  if (to) put(`${prefix}list:${to}`, "");
  const members = [...read(prefix).marks].filter(([, mark]) => mark.lists.includes(from));
  /** @param {Mark} mark */
  const rename = (mark) => ({
    ...mark,
    lists: mark.lists.map((name) => (name === from ? to : name)).filter(Boolean),
  });
  return worst(members.map(([id]) => update(prefix, id, rename)));
}

/** @param {string} prefix */
function read(prefix) {
  /** @type {StorageContents} */
  const contents = { marks: new Map(), settings: new Map(), lists: new Set(), unreadable: new Map() };
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(prefix))) {
    const name = key.slice(prefix.length);
    const stored = localStorage.getItem(key) ?? "";
    const mark = name.startsWith("mark:") ? MarkFormat.parse(stored) : null;
    if (name.startsWith("setting:")) contents.settings.set(name.slice("setting:".length), stored);
    else if (name.startsWith("list:")) contents.lists.add(name.slice("list:".length));
    else if (mark && typeof mark === "object") contents.marks.set(name.slice("mark:".length), mark);
    else contents.unreadable.set(name, stored);
  }
  return contents;
}

/**
 * @param {string} prefix
 * @param {string} id
 * @param {(mark: Mark) => Mark} change
 * @returns {StorageProblem | undefined}
 */
function update(prefix, id, change) {
  const key = `${prefix}mark:${id}`;
  const stored = localStorage.getItem(key);
  const found = stored === null ? MarkFormat.NONE : MarkFormat.parse(stored);
  if (found === "newer") return found;
  if (found === "damaged") put(`${prefix}damaged:${id}:${Date.now()}`, stored ?? "");
  const mark = change(found === "damaged" ? MarkFormat.NONE : found);
  put(key, MarkFormat.isEmpty(mark) ? null : MarkFormat.serialise(mark));
  return found === "damaged" ? found : undefined;
}

/**
 * The old entry goes only once the new one is written.
 * @param {string} prefix
 * @param {string} from
 * @param {string} to
 */
function move(prefix, from, to) {
  const key = `${prefix}mark:${from}`;
  const moving = MarkFormat.parse(localStorage.getItem(key) ?? "");
  if (typeof moving === "string" || from === to) return undefined;
  const formerly = [from, ...moving.formerly].filter((id) => id !== to);
  const problem = update(prefix, to, (mark) => MarkFormat.merge(mark, { ...moving, formerly }));
  if (problem !== "newer") put(key, null);
  return problem;
}
