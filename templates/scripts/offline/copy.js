// The copy of one site in the browser's Cache Storage, as both its pages and its service worker see it.
//
// Packs are stored as they arrive: offline/NAME.bin, deflated, holds a line of JSON with its members and then
// their contents. A version counts as stored only once its listing is, and that is stored after its packs.

import { bucketOf } from "../support/checksum.js";

/**
 * @typedef {object} Offer offline/version.json, the one file of the copy whose name stays the same.
 * @property {string} version
 * @property {number} bytes
 */

/**
 * @typedef {object} PackListing offline/VERSION.json.
 * @property {Record<string, string[]>} folders The packs' names, by the first part of a route. "" has the rest.
 * @property {Record<string, number>} sizes By pack.
 * @property {Record<string, string>} types Content types, by suffix.
 */

/** @typedef {[route: string, checksum: string, size: number]} PackMember */

/** @typedef {Map<string, {checksum: string, content: Uint8Array<ArrayBuffer>}>} Pack Its files, by route. */

export class OfflineCopy {
  /**
   * The service worker leaves requests of this mode to the network.
   * @type {RequestInit}
   */
  static FROM_SERVER = { cache: "no-store", mode: "same-origin" };

  /** In a page's address, this asks the service worker for the server's page, whatever it is. */
  static LIVE = "live";

  /** @param {string} root The site's full address, with its closing slash. */
  constructor(root) {
    this.root = root;
    // All catalogues on a host share its storage.
    this.cacheName = `papershelf-offline-1 ${root}`;
  }

  /** @param {string} name */
  address(name) {
    return `${this.root}offline/${name}`;
  }

  /**
   * What the server has now. It fails if the server is out of reach.
   * @returns {Promise<Offer | null>} Null if it answers with anything else, such as an error or a login page.
   */
  async offer() {
    const signal = AbortSignal.timeout(15_000);
    const response = await fetch(this.address("version.json"), {
      ...OfflineCopy.FROM_SERVER,
      redirect: "manual",
      signal,
    });
    const offer = response.ok ? await response.json().catch(() => null) : null;
    return offer?.version ? offer : null;
  }

  /** @param {string} name */
  stored(name) {
    return caches.match(this.address(name), { cacheName: this.cacheName });
  }

  /**
   * @param {string} name
   * @returns {Promise<any>} Undefined if it is not stored.
   */
  async value(name) {
    return (await this.stored(name))?.json();
  }

  /**
   * @param {string} name
   * @param {Blob | string} content
   */
  async store(name, content) {
    // Opening the cache would bring back a copy that the reader has just removed.
    if (!(await caches.has(this.cacheName))) throw new DOMException("The copy was removed", "AbortError");
    await (await caches.open(this.cacheName)).put(this.address(name), new Response(content));
  }

  async remove() {
    await caches.delete(this.cacheName);
    const registration = await navigator.serviceWorker.getRegistration(this.root);
    if (registration?.scope === this.root) await registration.unregister();
  }

  /**
   * The name of the pack that holds a route, if any does. This is `_packs` of the build.
   * @param {PackListing} listing
   * @param {string} route
   */
  static packOf({ folders }, route) {
    const [first] = route.split("/");
    const packs = folders[Object.hasOwn(folders, first) ? first : ""];
    return packs[bucketOf(route, packs.length)];
  }

  /**
   * It fails on anything but a whole deflated file.
   * @param {Blob} packed
   */
  static inflate(packed) {
    return new Response(packed.stream().pipeThrough(new DecompressionStream("deflate")));
  }

  /**
   * @param {Blob} packed
   * @returns {Promise<Pack>}
   */
  static async unpack(packed) {
    const bytes = new Uint8Array(await OfflineCopy.inflate(packed).arrayBuffer());
    let end = bytes.indexOf(10) + 1;
    /** @type {PackMember[]} */
    const members = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
    return new Map(
      members.map(([route, checksum, size]) => [route, { checksum, content: bytes.subarray(end, (end += size)) }]),
    );
  }
}
