/** Computes once for each key. Keys such as syntax and contracts never change, so what follows from one alone lasts as long as it. */
export function memoised<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => values.getOrInsertComputed(key, compute);
}
