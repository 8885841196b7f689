// Remembers what has been loaded.

/**
 * A function that calls `load` once for each key. A failure is forgotten, so that the next call tries again.
 * @template {unknown[]} Key
 * @template Value
 * @param {(...key: Key) => Promise<Value>} load
 * @param {number} [most] How many values to keep; the oldest goes first.
 * @returns {(...key: Key) => Promise<Value>}
 */
export function memoize(load, most = Infinity) {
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
