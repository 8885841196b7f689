"use strict";
/* exported QrCode */

/** Draws text as a QR code (ISO/IEC 18004), versions 1 to 25 at the lowest level of error correction, L. */
const QrCode = (() => {
  /** By version, from 1: the error-correction bytes in each block, and the number of blocks. */
  const CHECK_BYTES = [
    7, 10, 15, 20, 26, 18, 20, 24, 30, 18, 20, 24, 26, 30, 22, 24, 28, 30, 28, 28, 28, 28, 30, 30, 26,
  ];
  const BLOCKS = [1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 4, 4, 6, 6, 6, 6, 7, 8, 8, 9, 9, 10, 12];
  const ALPHANUMERIC = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:";
  /** A run of those characters that is long enough to repay a change of mode. */
  const ALPHANUMERIC_RUN = /([0-9A-Z $%*+\-./:]{16,})/;
  const LEVEL_L = 0b01;
  const QUIET_ZONE = 4;

  /** @typedef {(boolean | null)[][]} Grid Rows of modules: dark, light, or not yet set. */

  /**
   * @param {number} value
   * @param {number} length
   */
  const bitsOf = (value, length) => value.toString(2).padStart(length, "0");

  /**
   * @param {string} text
   * @param {number} version
   */
  function textBits(text, version) {
    const segments = text.split(ALPHANUMERIC_RUN).map((run, place) => {
      if (place % 2 === 0) {
        const bytes = [...new TextEncoder().encode(run)];
        return (
          run && `0100${bitsOf(bytes.length, version < 10 ? 8 : 16)}${bytes.map((byte) => bitsOf(byte, 8)).join("")}`
        );
      }
      const pairs = (run.match(/..?/g) ?? []).map((pair) => {
        const [first, second] = [...pair].map((character) => ALPHANUMERIC.indexOf(character));
        return pair.length === 2 ? bitsOf(first * ALPHANUMERIC.length + second, 11) : bitsOf(first, 6);
      });
      return `0010${bitsOf(run.length, version < 10 ? 9 : 11)}${pairs.join("")}`;
    });
    return segments.join("");
  }

  /**
   * In the field of 256 elements that QR codes use.
   * @param {number} a
   * @param {number} b
   */
  function multiply(a, b) {
    let product = 0;
    for (let bit = 7; bit >= 0; bit--)
      product = (product << 1) ^ (product & 0x80 ? 0x11d : 0) ^ ((b >> bit) & 1 ? a : 0);
    return product;
  }

  /**
   * Reed-Solomon: the remainder of the data by the polynomial whose roots are the first `count` powers of 2.
   * @param {number[]} data
   * @param {number} count
   */
  function checkBytes(data, count) {
    let divisor = [1];
    for (let root = 1; divisor.length <= count; root = multiply(root, 2)) {
      divisor = [...divisor, 0].map((term, place, terms) => term ^ multiply(terms[place - 1] ?? 0, root));
    }
    const rest = [...data, ...Array(count).fill(0)];
    for (let start = 0; start < data.length; start++) {
      const factor = rest[start];
      divisor.forEach((term, place) => (rest[start + place] ^= multiply(term, factor)));
    }
    return rest.slice(data.length);
  }

  /**
   * The bits padded to `room` bytes, cut into blocks, each with its check bytes, and interleaved.
   * @param {string} bits
   * @param {number} room
   * @param {number} version
   */
  function codewords(bits, room, version) {
    const bytes = (`${bits}0000`.slice(0, 8 * room).match(/.{1,8}/g) ?? []).map((byte) =>
      parseInt(byte.padEnd(8, "0"), 2),
    );
    for (let pad = 0; bytes.length < room; pad++) bytes.push(pad % 2 ? 0x11 : 0xec);
    const count = BLOCKS[version - 1];
    // The shorter blocks come first.
    const blocks = Array.from({ length: count }, (_, done) =>
      bytes.splice(0, Math.floor(bytes.length / (count - done))),
    );
    /** @param {number[][]} all */
    const interleave = (all) => all[count - 1].flatMap((_, place) => all.flatMap((block) => block[place] ?? []));
    return [...interleave(blocks), ...interleave(blocks.map((block) => checkBytes(block, CHECK_BYTES[version - 1])))];
  }

  /**
   * The value followed by its BCH check bits.
   * @param {number} value
   * @param {number} polynomial
   */
  function withCheckBits(value, polynomial) {
    let rest = value << (31 - Math.clz32(polynomial));
    const shifted = rest;
    while (Math.clz32(rest) <= Math.clz32(polynomial))
      rest ^= polynomial << (Math.clz32(polynomial) - Math.clz32(rest));
    return shifted | rest;
  }

  /**
   * A grid with everything but the data: the patterns that a camera finds it by, its version and its format.
   * @param {number} version
   */
  function frame(version) {
    const size = 17 + 4 * version;
    /** @type {Grid} */
    const grid = Array.from({ length: size }, () => Array(size).fill(null));
    /**
     * @param {number} row
     * @param {number} column
     * @param {number[]} rings From the middle outwards, 1 for dark.
     */
    const square = (row, column, rings) => {
      for (let down = 1 - rings.length; down < rings.length; down++) {
        for (let across = 1 - rings.length; across < rings.length; across++) {
          const [y, x] = [row + down, column + across];
          if (grid[y]?.[x] !== undefined) grid[y][x] = rings[Math.max(Math.abs(down), Math.abs(across))] === 1;
        }
      }
    };
    for (const [row, column] of [
      [3, 3],
      [3, size - 4],
      [size - 4, 3],
    ])
      square(row, column, [1, 1, 0, 1, 0]);

    const gaps = Math.floor(version / 7) + 1;
    const step = 2 * Math.ceil((size - 13) / gaps / 2);
    const centres = version === 1 ? [] : [6, ...Array.from({ length: gaps }, (_, place) => size - 7 - place * step)];
    for (const row of centres)
      for (const column of centres) if (grid[row][column] === null) square(row, column, [1, 0, 1]);
    for (let place = 8; place < size - 8; place++) grid[6][place] = grid[place][6] = place % 2 === 0;

    // Mask 0. Ids are random, so no other mask would leave fewer patches of one colour.
    const format = withCheckBits(LEVEL_L << 3, 0x537) ^ 0x5412;
    for (let bit = 0; bit < 15; bit++) {
      const dark = Boolean((format >> bit) & 1);
      grid[bit < 6 ? bit : bit < 8 ? bit + 1 : size - 15 + bit][8] = dark;
      grid[8][bit < 8 ? size - 1 - bit : bit === 8 ? 7 : 14 - bit] = dark;
    }
    grid[size - 8][8] = true;
    for (let bit = 0; bit < 18 && version >= 7; bit++) {
      const [near, far] = [Math.floor(bit / 3), size - 11 + (bit % 3)];
      grid[near][far] = grid[far][near] = Boolean((withCheckBits(version, 0x1f25) >> bit) & 1);
    }
    return grid;
  }

  /**
   * The modules left for data, in their order: up and down pairs of columns, from the bottom right.
   * @param {Grid} grid
   */
  function freeModules(grid) {
    const rows = [...grid.keys()];
    const columns = rows.filter((column) => column !== 6).reverse();
    const free = [];
    for (let pair = 0; pair < columns.length; pair += 2) {
      for (const row of rows.reverse()) {
        for (const column of columns.slice(pair, pair + 2)) if (grid[row][column] === null) free.push([row, column]);
      }
    }
    return free;
  }

  /**
   * The smallest code that holds the text.
   * @param {string} text
   */
  function modules(text) {
    for (let version = 1; version <= BLOCKS.length; version++) {
      const [grid, bits] = [frame(version), textBits(text, version)];
      const free = freeModules(grid);
      const room = Math.floor(free.length / 8) - BLOCKS[version - 1] * CHECK_BYTES[version - 1];
      if (bits.length > 8 * room) continue;
      const stream = codewords(bits, room, version)
        .map((byte) => bitsOf(byte, 8))
        .join("");
      free.forEach(
        ([row, column], place) => (grid[row][column] = (stream[place] === "1") !== ((row + column) % 2 === 0)),
      );
      return grid;
    }
    throw new RangeError("The text is too long for a QR code");
  }

  /**
   * Black on white whatever the page's colours, as cameras expect.
   * @param {string} text
   */
  function svg(text) {
    const grid = modules(text);
    const side = grid.length + 2 * QUIET_ZONE;
    const squares = grid.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")),
    );
    const holder = document.createElement("template");
    holder.innerHTML = `<svg role="img" viewBox="0 0 ${side} ${side}" shape-rendering="crispEdges">
      <path fill="#fff" d="M0 0h${side}v${side}H0z"/><path fill="#000" d="${squares.join("")}"/></svg>`;
    return /** @type {SVGElement} */ (holder.content.firstElementChild);
  }

  return { modules, svg };
})();
