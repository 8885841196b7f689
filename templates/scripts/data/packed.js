// Reads the build's data files, each of which holds gzipped bytes in base64: see site/packing.py.

import { readValue } from "../support/site.js";

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const data = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) data[at] = text.charCodeAt(at);
  return data;
}

/** @type {typeof decode} */
const fromBase64 = Reflect.get(Uint8Array, "fromBase64") ?? decode;

/**
 * What a file holds, unzipped.
 * @param {string} route
 */
export async function open(route) {
  const zipped = fromBase64(await readValue(route));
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
export async function json(route) {
  return (await open(route)).json();
}

/**
 * For the small files that say which version of the others to ask for: never from the browser's cache.
 * @param {string} route
 */
export function fresh(route) {
  return json(`${route}?t=${Date.now()}`);
}
