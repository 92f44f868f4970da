/** The item whose path shares most folders with `from`, which puts its own module first. */
export function nearest<Item extends { path: string }>(
  items: readonly Item[],
  from: string,
): Item | undefined {
  if (items.length < 2) return items[0];
  const folders = from.split('/');
  const shared = ({ path }: Item): number =>
    [...path.split('/'), ''].findIndex((folder, index) => folder !== folders[index]);
  return items.reduce((best, item) => (shared(item) > shared(best) ? item : best));
}
