/** Lists in two arrays: list `k` is `items[start[k]]` up to `items[start[k + 1]]`. */
export interface Groups {
  start: Int32Array;
  items: Int32Array;
}

/** Sorts values, by default the positions in `keys`, into the list that each one's key names. Keeps their order. */
export function groupBy(keys: ArrayLike<number>, lists: number, values?: ArrayLike<number>): Groups {
  const start = new Int32Array(lists + 1);
  const items = new Int32Array(keys.length);
  for (let i = 0; i < keys.length; i++) start[keys[i]]++;
  for (let key = 0; key < lists; key++) start[key + 1] += start[key];
  for (let i = keys.length - 1; i >= 0; i--) items[--start[keys[i]]] = values ? values[i] : i;
  return { start, items };
}
