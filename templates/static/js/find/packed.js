"use strict";
/* exported Packed */
/* global Site */

/** Reads the build's data files. Each is a script that calls `Packed.take`, since file:// has no fetch. */
const Packed = (() => {
  /** @type {WeakMap<Element, string>} */
  const taken = new WeakMap();

  /** @param {string} base64 */
  function take(base64) {
    if (document.currentScript) taken.set(document.currentScript, base64);
  }

  /** @param {string} base64 */
  function decode(base64) {
    const text = atob(base64);
    const data = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) data[at] = text.charCodeAt(at);
    return data;
  }

  /** @type {typeof decode} */
  const fromBase64 = Reflect.get(Uint8Array, "fromBase64") ?? decode;

  /** @param {string} route */
  async function bytes(route) {
    const script = Object.assign(document.createElement("script"), { src: Site.root + route });
    await new Promise((settle) => {
      script.onload = script.onerror = settle;
      document.head.append(script);
    });
    script.remove();
    const base64 = taken.get(script);
    if (base64 === undefined) throw new Error(`Could not load ${route}`);
    return fromBase64(base64);
  }

  /**
   * What a file holds, unzipped.
   * @param {string} route
   */
  async function open(route) {
    const zipped = await bytes(route);
    const { readable, writable } = new DecompressionStream("gzip");
    const writer = writable.getWriter();
    // The reading side reports the same failure.
    Promise.all([writer.write(zipped), writer.close()]).catch(() => {});
    return new Response(readable);
  }

  /**
   * @param {string} route
   * @returns {Promise<any>}
   */
  async function json(route) {
    return (await open(route)).json();
  }

  /**
   * For the small files that say which version of the others to ask for: never from the browser's cache.
   * @param {string} route
   */
  function fresh(route) {
    return json(`${route}?t=${Date.now()}`);
  }

  /**
   * Load each thing once. A failure is forgotten, so that the next call tries again.
   * @template {unknown[]} Key
   * @template Value
   * @param {(...key: Key) => Promise<Value>} load
   * @param {number} [most] How many values to keep; the oldest goes first.
   * @returns {(...key: Key) => Promise<Value>}
   */
  function once(load, most = Infinity) {
    /** @type {Map<string, Promise<Value>>} */
    const known = new Map();
    return (...key) => {
      const name = String(key);
      let value = known.get(name);
      if (!value) {
        known.set(name, (value = load(...key)));
        value.catch(() => known.delete(name));
        if (known.size > most) known.delete(known.keys().next().value ?? "");
      }
      return value;
    };
  }

  /**
   * Which of `count` files holds `name`: CRC-32, as in the build.
   * @param {string} name
   * @param {number} count
   */
  function fileOf(name, count) {
    let crc = ~0;
    for (const byte of new TextEncoder().encode(name)) {
      crc ^= byte;
      for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return (~crc >>> 0) % count;
  }

  return { take, open, json, fresh, once, fileOf };
})();
