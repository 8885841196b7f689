// Finds which file holds a name, in the same way as the build.

/**
 * Which of `count` files holds `name`: its CRC-32, modulo `count`.
 * @param {string} name
 * @param {number} count
 */
export function bucketOf(name, count) {
  let crc = ~0;
  for (const byte of new TextEncoder().encode(name)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0) % count;
}
