// Downloads what the stored copy lacks of a version. If it is interrupted, the next run goes on from there.

import { OfflineCopy } from "./copy.js";
/** @import { PackListing, PackMember } from "./copy.js" */

const AT_ONCE = 4;
const PATIENCE = 120_000;
/** What a request costs beyond its content, when weighing single files against their pack. */
const REQUEST_BYTES = 5000;

/** @param {string} address */
async function get(address) {
  const response = await fetch(address, { ...OfflineCopy.FROM_SERVER, signal: AbortSignal.timeout(PATIENCE) });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.blob();
}

/**
 * A single file, from its usual address.
 * @param {OfflineCopy} copy
 * @param {PackMember} member
 */
async function getChecked(copy, [route, checksum]) {
  const content = await (await get(copy.root + route.split("/").map(encodeURIComponent).join("/"))).arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hex = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!hex.startsWith(checksum)) throw new Error(`${route} is of another version`);
  return content;
}

/**
 * A new pack, made of the stored one that it replaces and the few files that changed.
 * @param {OfflineCopy} copy
 * @param {PackListing} last The stored version.
 * @param {PackMember[]} members
 * @param {number} packBytes
 * @returns {Promise<Blob | undefined>} Undefined if it is cheaper to fetch the pack.
 */
async function patched(copy, last, members, packBytes) {
  const stored = members[0] && (await copy.stored(`${OfflineCopy.packOf(last, members[0][0])}.bin`));
  if (!stored) return undefined;
  const old = await OfflineCopy.unpack(await stored.blob());
  const changed = members.filter(([route, checksum]) => old.get(route)?.checksum !== checksum);
  if (changed.reduce((sum, [, , size]) => sum + size + REQUEST_BYTES, 0) > packBytes) return undefined;
  const contents = await Promise.all(
    members.map((member) =>
      changed.includes(member) ? getChecked(copy, member) : (old.get(member[0])?.content ?? ""),
    ),
  );
  const plain = new Blob([JSON.stringify(members), "\n", ...contents]);
  return new Response(plain.stream().pipeThrough(new CompressionStream("deflate"))).blob();
}

/**
 * @param {OfflineCopy} copy
 * @returns {Promise<string[]>} The names of all that is stored.
 */
async function storedNames(copy) {
  const requests = (await caches.has(copy.cacheName)) ? await (await caches.open(copy.cacheName)).keys() : [];
  return requests.map((request) => request.url.slice(copy.address("").length));
}

/**
 * Delete all but the current version and those that open pages still use.
 * @param {OfflineCopy} copy
 * @param {string} current
 */
async function prune(copy, current) {
  const wanted = new Set(["current", "pages"]);
  const inUse = Object.values((await copy.value("pages")) ?? {}).map((page) => page.version);
  for (const version of new Set([current, ...inUse])) {
    wanted.add(`${version}.json`);
    for (const name in (await copy.value(`${version}.json`))?.sizes) wanted.add(`${name}.bin`);
  }
  for (const name of await storedNames(copy)) {
    if (!wanted.has(name)) await (await caches.open(copy.cacheName)).delete(copy.address(name));
  }
}

/**
 * @param {OfflineCopy} copy
 * @param {string} version
 * @param {(share: number) => void} onProgress Not called if nothing is missing.
 */
export async function run(copy, version, onProgress) {
  const current = await copy.value("current");
  /** @type {PackListing} */
  const listing =
    (await copy.value(`${version}.json`)) ?? JSON.parse(await (await get(copy.address(`${version}.json`))).text());
  const have = new Set(await storedNames(copy));
  const missing = Object.keys(listing.sizes).filter((name) => !have.has(`${name}.bin`));
  const bytesOf = (/** @type {string[]} */ names) => names.reduce((sum, name) => sum + listing.sizes[name], 0);
  const total = bytesOf(Object.keys(listing.sizes));
  let left = bytesOf(missing);
  if (left) onProgress(1 - left / total);

  /** @type {PackListing | undefined} */
  const last = left && current ? await copy.value(`${current}.json`) : undefined;
  /** @type {Record<string, PackMember[]>} */
  const members = last ? await OfflineCopy.inflate(await get(copy.address(`${version}.bin`))).json() : {};

  async function storeMissing() {
    for (let name; (name = missing.pop());) {
      // A host may alter the pages that it serves, but it leaves packs alone.
      let pack = last && (await patched(copy, last, members[name], listing.sizes[name]).catch(() => undefined));
      if (!pack) await OfflineCopy.unpack((pack = await get(copy.address(`${name}.bin`))));
      await copy.store(`${name}.bin`, pack);
      left -= listing.sizes[name];
      onProgress(1 - left / total);
    }
  }
  const results = await Promise.allSettled(Array.from({ length: AT_ONCE }, storeMissing));
  for (const result of results) if (result.status === "rejected") throw result.reason;

  if (current !== version) {
    await copy.store(`${version}.json`, JSON.stringify(listing));
    await copy.store("current", JSON.stringify(version));
  }
  await prune(copy, version);
}
