import { useState } from 'react';
import type { ReactNode } from 'react';
import { Button } from '../ui/index.ts';

const GROWTH = 10;

/** The start of a list that may run to thousands, and the button that shows more of it. */
export function useFirstItems<Item>(items: Item[], count: number): [Item[], ReactNode] {
  const [limit, setLimit] = useState(count);
  const hidden = items.length - limit;
  const showMore = hidden > 0 && (
    <Button size="small" onClick={() => setLimit(limit * GROWTH)}>
      Show more ({hidden.toLocaleString('en')} left)
    </Button>
  );
  return [items.slice(0, limit), showMore];
}
