import type { Marker } from './numbering.ts';

/** Mammoth starts every list at 1. So each item gets a style of its own kind, mapped to the HTML lists that it is in. */
export interface ListStyles {
  styleOf(marker: Marker): string;
  /** Something other than an item has come. */
  interrupt(): void;
  styleMap(): string[];
}

export function createListStyles(): ListStyles {
  const ids = new Map<string, string>();
  let open: (Marker & { selector: string })[] = [];
  return {
    styleOf(marker) {
      const { level, type, number } = marker;
      const above = open.find((list) => list.level === level);
      const goesOn = above && above.type === type && (type === 'bullet' || above.number + 1 === number);
      const start = number === 1 ? '' : `[start='${number}']`;
      const own = type === 'bullet' ? 'ul' : `ol${start}${type === '1' ? '' : `[type='${type}']`}`;
      const selector = goesOn ? above.selector : own;
      open = [...open.filter((list) => list.level < level), { ...marker, selector }];
      const path = `${open.map((list) => list.selector).join(' > li > ')}${goesOn ? '' : ':fresh'} > li:fresh`;
      const id = ids.get(path) ?? `CountedList${ids.size}`;
      ids.set(path, id);
      return id;
    },
    interrupt() {
      open = [];
    },
    styleMap: () => [...ids].map(([path, id]) => `p.${id} => ${path}`),
  };
}
