/** The item at an index that the caller knows to be in range. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined)
    throw new RangeError(`index ${index} is outside a list of ${items.length}`);
  return item;
}

export function countIn<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

export type Pair<Item> = readonly [Item, Item];
