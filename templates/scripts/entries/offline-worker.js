// assets/js/offline-worker.js, the service worker. It is registered only for a reader who asks to keep the site.
//
// Each page is tied to one version when it opens: the server's if the server offers one, else the stored one.
// All that the page then loads comes from the copy if that version is stored, and else from the network.
// No reply of the server removes the copy: only the reader does.

import { OfflineCopy } from "../offline/copy.js";
/** @import { Offer, Pack, PackListing } from "../offline/copy.js" */

/**
 * TypeScript cannot load a worker's types beside a page's.
 * @typedef {object} WorkerFetch
 * @property {Request} request
 * @property {string} clientId
 * @property {string} resultingClientId
 * @property {(response: Promise<Response>) => void} respondWith
 */

const WAIT_FOR_SERVER = 2000;
const MINUTE = 60_000;
const PACKS_IN_MEMORY = 24;

const worker = /** @type {any} */ (self);
const copy = new OfflineCopy(worker.registration.scope);
/** @type {Map<string, Promise<Pack | undefined>>} */
const unpacked = new Map();
/**
 * Stored too, because the browser stops an idle worker while its pages stay open.
 * @type {Promise<Record<string, {version: string, since: number}>>}
 */
const pages = copy.value("pages").then(
  (stored) => stored ?? {},
  () => ({}),
);
let slowUntil = 0;

/** The server's offer, or undefined if none comes in time. A crowded network delays one page, not each. */
async function promptOffer() {
  if (Date.now() < slowUntil) return undefined;
  const late = new Promise((resolve) => setTimeout(resolve, WAIT_FOR_SERVER, "late"));
  const offer = await Promise.race([copy.offer().catch(() => undefined), late]);
  if (offer !== "late") return /** @type {Offer | null | undefined} */ (offer);
  slowUntil = Date.now() + MINUTE / 2;
  return undefined;
}

/**
 * @param {string} id
 * @param {string} version
 */
async function tie(id, version) {
  const known = await pages;
  /** @type {{id: string}[]} */
  const open = await worker.clients.matchAll();
  for (const [other, page] of Object.entries(known)) {
    // A page that is still opening is not listed yet.
    const mayBeOpening = page.version === version && Date.now() - page.since < MINUTE;
    if (!mayBeOpening && !open.some((client) => client.id === other)) delete known[other];
  }
  if (id) known[id] = { version, since: Date.now() };
  await copy.store("pages", JSON.stringify(known)).catch(() => {}); // A full device must still show pages.
}

/** @param {string} name */
function pack(name) {
  const read =
    unpacked.get(name) ??
    copy.stored(`${name}.bin`).then(async (found) => found && OfflineCopy.unpack(await found.blob()));
  unpacked.delete(name);
  unpacked.set(name, read);
  if (unpacked.size > PACKS_IN_MEMORY) unpacked.delete([...unpacked.keys()][0]);
  read.then(
    (found) => found ?? unpacked.delete(name),
    () => unpacked.delete(name),
  );
  return read;
}

/**
 * @param {Request} request
 * @param {string | undefined} version
 * @returns {Promise<Response | undefined>} Undefined if the version is not stored, or lacks the file.
 */
async function fromCopy(request, version) {
  /** @type {PackListing | undefined} */
  const listing = version && (await copy.value(`${version}.json`));
  if (!listing) return undefined;
  const path = decodeURIComponent(new URL(request.url).pathname.slice(new URL(copy.root).pathname.length));
  // Hosts give a folder's index, and many give a page without its suffix.
  for (const route of /(^|\/)$/.test(path) ? [`${path}index.html`] : [path, `${path}.html`]) {
    const file = (await pack(OfflineCopy.packOf(listing, route)))?.get(route);
    const type = listing.types[route.split(".").at(-1) ?? ""];
    if (file) return new Response(file.content, { headers: { "Content-Type": type, "Cache-Control": "no-cache" } });
  }
  return undefined;
}

/**
 * @param {Request} request
 * @param {string | undefined} version
 */
async function fromVersion(request, version) {
  // The browser's own cache may hold a file of the last deploy for some minutes.
  return (await fromCopy(request, version).catch(() => undefined)) ?? fetch(request, { cache: "no-cache" });
}

/**
 * @param {Request} request
 * @param {string} id
 */
async function openPage(request, id) {
  const [offer, current] = await Promise.all([promptOffer(), copy.value("current")]);
  const live = new URL(request.url).searchParams.has(OfflineCopy.LIVE);
  let version = live ? "" : (offer?.version ?? current);
  let response = await fromVersion(request, version).catch(() => Response.error());
  // A page that a new deploy lacks has been taken down. Any other failure is the host's or the network's.
  const failed = response.type === "error" || (response.status >= 400 && response.status !== 404 && !live);
  const stored = failed && (await fromCopy(request, current));
  if (stored) [response, version] = [stored, current];
  await tie(id, version);
  return response;
}

/**
 * @param {Request} request
 * @param {string} id
 */
async function loadFile(request, id) {
  const page = (await pages)[id];
  if (page) return fromVersion(request, page.version);
  // The page on which the reader pressed the button was opened before there was a worker.
  const response = await fetch(request).catch(() => Response.error());
  return response.ok ? response : ((await fromCopy(request, await copy.value("current"))) ?? response);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (/** @type {WorkerFetch} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(copy.root)) return;
  if (request.mode === "navigate") event.respondWith(openPage(request, event.resultingClientId));
  else if (request.mode !== OfflineCopy.FROM_SERVER.mode) event.respondWith(loadFile(request, event.clientId));
});
