"use strict";
/* exported Chunks */

/**
 * Cuts one term out of a file of Pagefind's index.
 *
 * A file holds about a thousand terms, and for each word of each search Pagefind goes through every term it was
 * ever given. So it is given only those asked for. A file is CBOR: [[[term, pages, variants], ...]].
 */
const Chunks = (() => {
  const [STRING, LIST] = [3, 4];
  const LARGEST_INLINE = 23;
  const LIST_OF_ONE = (LIST << 5) | 1;

  /**
   * @param {Uint8Array} chunk
   * @param {string} term
   * @returns {Uint8Array | null} A file that holds only this term.
   */
  function only(chunk, term) {
    const wanted = new TextEncoder().encode(term);
    let at = 0;

    /** Step over the head of an item, and give its value or its length. */
    function head() {
      const inline = chunk[at++] & 31;
      if (inline <= LARGEST_INLINE) return inline;
      let size = 0;
      for (let left = 1 << (inline - LARGEST_INLINE - 1); left; left--) size = size * 256 + chunk[at++];
      return size;
    }

    /** @param {number} items */
    function skip(items) {
      for (; items && at < chunk.length; items--) {
        const kind = chunk[at] >> 5;
        const size = head();
        if (kind === LIST) items += size;
        else if (kind === STRING) at += size;
      }
    }

    head();
    for (let entries = head(); entries && at < chunk.length; entries--) {
      const start = at;
      const fields = head();
      const length = head();
      const found = length === wanted.length && wanted.every((byte, place) => byte === chunk[at + place]);
      at += length;
      skip(fields - 1);
      if (found) {
        const file = new Uint8Array(2 + at - start).fill(LIST_OF_ONE, 0, 2);
        file.set(chunk.subarray(start, at), 2);
        return file;
      }
    }
    return null;
  }

  return { only };
})();
