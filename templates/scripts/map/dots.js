// Round dots, stamped straight into pixels, which is many times faster than a canvas path for each.

export class MapDots {
  /** Stamps are made for this many positions across a pixel, so that dots glide instead of hopping. */
  static #PHASES = 4;

  /**
   * @param {number} width In device pixels.
   * @param {number} height
   */
  constructor(width, height) {
    this.image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.image.data.buffer);
  }

  clear() {
    this.pixels.fill(0);
  }

  /**
   * A function that paints one dot at a place in device pixels.
   * @param {number} radius
   * @param {number} opacity
   * @returns {(x: number, y: number, colour: number) => void}
   */
  brush(radius, opacity) {
    const { pixels } = this;
    const { width, height } = this.image;
    const phases = MapDots.#PHASES;
    const reach = Math.ceil(radius + 0.5);
    const stamps = Array.from({ length: phases * phases }, (_, phase) =>
      MapDots.#stamp(
        radius,
        opacity,
        reach,
        ((phase % phases) + 0.5) / phases,
        (Math.floor(phase / phases) + 0.5) / phases,
      ),
    );
    return (x, y, colour) => {
      if (x < -reach || y < -reach || x >= width + reach || y >= height + reach) return;
      const column = Math.floor(x);
      const row = Math.floor(y);
      const stamp = stamps[(((y - row) * phases) | 0) * phases + (((x - column) * phases) | 0)];
      for (let at = 0; at < stamp.length; at += 3) {
        const across = column + stamp[at];
        const down = row + stamp[at + 1];
        if (across < 0 || across >= width || down < 0 || down >= height) continue;
        const pixel = down * width + across;
        pixels[pixel] = MapDots.#over(colour, stamp[at + 2], pixels[pixel]);
      }
    };
  }

  /** @param {number[]} channels */
  static packed([red, green, blue]) {
    return red | (green << 8) | (blue << 16);
  }

  /**
   * Column, row and alpha of each pixel that a dot touches.
   * @param {number} radius
   * @param {number} opacity
   * @param {number} reach
   * @param {number} x The dot's centre within its pixel.
   * @param {number} y
   */
  static #stamp(radius, opacity, reach, x, y) {
    const touched = [];
    for (let row = -reach; row <= reach; row++) {
      for (let column = -reach; column <= reach; column++) {
        const cover = Math.min(1, radius + 0.5 - Math.hypot(column + 0.5 - x, row + 0.5 - y));
        if (cover > 0.04) touched.push(column, row, Math.ceil(255 * opacity * cover));
      }
    }
    return Int16Array.from(touched);
  }

  /**
   * @param {number} colour
   * @param {number} alpha From 1 to 255.
   * @param {number} under
   */
  static #over(colour, alpha, under) {
    if (under === 0) return colour | (alpha << 24);
    const total = alpha + (((under >>> 24) * (256 - alpha)) >> 8);
    const share = ((alpha << 8) / total) | 0;
    const redBlue = (Math.imul(colour & 0xff00ff, share) + Math.imul(under & 0xff00ff, 256 - share)) >>> 8;
    const green = ((colour & 0xff00) * share + (under & 0xff00) * (256 - share)) >>> 8;
    return (redBlue & 0xff00ff) | (green & 0xff00) | (total << 24);
  }
}
