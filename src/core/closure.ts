/** These items, and all that `next` leads to from them, however indirectly. */
export function closure<Item>(starts: Iterable<Item>, next: (item: Item) => Iterable<Item>): Set<Item> {
  const reached = new Set(starts);
  for (const item of reached) for (const each of next(item)) reached.add(each);
  return reached;
}
