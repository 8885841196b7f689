// What the reader has saved, read, noted and listed. A change shows at once and is stored a moment later.

import * as Notice from "../page/notice.js";
import { gettext } from "../support/gettext.js";
import * as Connection from "./connection.js";
import * as MarkFormat from "./format.js";
/** @import { Mark } from "./format.js" */
/** @import { StorageContents, StorageProblem, StorageReply, StorageRequest } from "./local-storage.js" */

/** @type {Record<StorageProblem, string>} */
const PROBLEMS = {
  blocked: gettext(
    "This browser blocks storage for this site, so marks and notes are lost when you leave the page. Allow site data to keep them.",
  ),
  full: gettext(
    "This browser’s storage is full, so your change was not kept. Copy any new note before you leave the page, and remove marks that you no longer need.",
  ),
  newer: gettext(
    "A newer version of this site stored your marks on a paper, so your change to that paper was not kept. Reload the page, or open the newer site.",
  ),
  damaged: gettext(
    "What was stored about this paper was damaged. It is set aside and goes into your backups; your change was kept.",
  ),
};

/** @type {StorageContents} */
let stored = { marks: new Map(), settings: new Map(), lists: new Set(), unreadable: new Map() };
/**
 * Changes that are on their way to storage, or that it refused.
 * @type {Map<string, Partial<Mark>>}
 */
const unstored = new Map();
/**
 * The ids that this page knows, of papers that a later deploy has given new ones while it was open.
 * @type {Map<string, string>}
 */
const renamed = new Map();
/** @type {Set<() => void>} */
const listeners = new Set();
let blocked = false;
let reloadTimer = 0;

const ask = Connection.connect(reloadSoon);

function notify() {
  for (const listener of listeners) listener();
}

async function reload() {
  const { contents } = await ask({ action: "read" });
  blocked = !contents;
  for (const [id, { formerly }] of contents?.marks ?? []) {
    for (const former of formerly) if (stored.marks.has(former)) renamed.set(former, id);
  }
  stored = contents ?? stored;
  notify();
}

/** A restore in another tab is thousands of changes. */
function reloadSoon() {
  clearTimeout(reloadTimer);
  reloadTimer = setTimeout(reload, 20);
}

/**
 * @param {StorageRequest} request
 * @returns {Promise<StorageReply & {kept: boolean}>} If it was not kept whole, the reader has been told.
 */
async function write(request) {
  const reply = await ask(request);
  if (reply.problem) Notice.warn(PROBLEMS[reply.problem], `storage ${reply.problem}`);
  // Another paper's change may still be waiting for room.
  else if (unstored.size <= Number(request.action === "change")) Notice.withdraw("storage full");
  return { ...reply, kept: !reply.problem || reply.problem === "damaged" };
}

/** @param {StorageRequest} request */
async function writeAndReload(request) {
  const reply = await write(request);
  await reload();
  return reply;
}

/** @param {string} id */
const storedId = (id) => (stored.marks.has(id) ? id : (renamed.get(id) ?? id));

/**
 * @param {string} id
 * @returns {Mark}
 */
export function get(id) {
  const mark = stored.marks.get(storedId(id)) ?? MarkFormat.NONE;
  return unstored.has(id) ? { ...mark, ...unstored.get(id) } : mark;
}

/**
 * The marked papers, the oldest first.
 * @param {"saved" | "read" | "note"} [kind] Any kind, if left out.
 */
export function ids(kind) {
  return marked(kind).filter((id) => !MarkFormat.isEvent(id));
}

/** The events of the programme that the reader has starred. */
export function events() {
  return marked("saved").filter(MarkFormat.isEvent);
}

/** @param {"saved" | "read" | "note"} [kind] */
function marked(kind) {
  return [...new Set([...stored.marks.keys(), ...unstored.keys()])]
    .map((id) => ({ id, mark: get(id) }))
    .filter(({ mark }) => (kind ? mark[kind] : !MarkFormat.isEmpty(mark)))
    .sort((a, b) => a.mark.at - b.mark.at || (a.id < b.id ? -1 : 1))
    .map(({ id }) => id);
}

/**
 * @param {string} id
 * @param {Partial<Mark>} changes
 */
export async function change(id, changes) {
  const isNew = changes.saved || MarkFormat.isEmpty(get(id));
  const patch = { ...unstored.get(id), ...changes, ...(isNew && { at: Date.now() }) };
  unstored.set(id, patch);
  notify();
  if (!(await write({ action: "change", id: storedId(id), patch })).kept || unstored.get(id) !== patch) return;
  stored.marks.set(storedId(id), get(id));
  unstored.delete(id);
}

/**
 * Add marks to the reader's own, removing nothing.
 * @param {[string, Mark][]} marks
 * @param {string[]} [lists] The names of lists to create.
 * @returns {Promise<number | null>} How many were stored. Null if storage refused them all.
 */
export async function merge(marks, lists = []) {
  const { skipped } = await writeAndReload({ action: "merge", marks, lists });
  return skipped === undefined ? null : marks.length - skipped;
}

/** The names of the reader's lists, in alphabetical order. */
export function lists() {
  const names = new Set([...stored.lists, ...ids().flatMap((id) => get(id).lists)]);
  return [...names].sort(new Intl.Collator(undefined, { numeric: true }).compare);
}

/**
 * The oldest mark first.
 * @param {string} name
 */
export function inList(name) {
  return ids().filter((id) => get(id).lists.includes(name));
}

/** @param {string} name */
export async function addList(name) {
  return (await merge([], [name])) !== null;
}

/**
 * @param {string} from
 * @param {string} to "" deletes the list.
 */
export async function renameList(from, to) {
  return (await writeAndReload({ action: "rename list", from, to })).kept;
}

/** @param {[from: string, to: string][]} moves */
export async function move(moves) {
  return (await writeAndReload({ action: "move", moves })).kept;
}

/** @param {string} name */
export function setting(name) {
  return stored.settings.get(name) ?? "";
}

/**
 * A setting that cannot be stored holds for this page, which is no loss to warn of.
 * @param {string} name
 * @param {string} value
 */
export function set(name, value) {
  stored.settings.set(name, value);
  notify();
  ask({ action: "set", name, value });
}

/** @param {() => void} listener Called after any change, in this tab or another. */
export function onChange(listener) {
  listeners.add(listener);
}

// A page that the back button restores has heard nothing while it was away.
addEventListener("pageshow", ({ persisted }) => persisted && reloadSoon());
document.addEventListener("visibilitychange", () => document.hidden || reloadSoon());

/** Settles once the stored marks have been read. */
export const ready = reload();

/** The stored entries that are damaged or of a newer version. */
export const unreadable = () => stored.unreadable;

/** Why nothing can be stored, or "". */
export const whyBlocked = () => (blocked ? PROBLEMS.blocked : "");
