import { defaultRangeExtractor, useWindowVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';

/** Up to this many rows are all drawn, so that the browser's own search finds them. */
const DRAW_ALL = 100;
/** How far below the window's top a revealed row stands, in pixels. */
const CLEAR_OF_HEADER = 120;

interface Props<Item> {
  label: string;
  items: Item[];
  /** A row's usual height, in pixels. */
  rowHeight: number;
  /** The id of a row to bring into view. */
  reveal?: number;
  /** A row that stays drawn, and so keeps the focus. Each new object brings it into view. */
  follow?: { id: number };
  children(item: Item): ReactNode;
}

/** A list that scrolls with the window and draws only the rows near the view. */
export function LongList<Item extends { id: number }>({
  label,
  items,
  rowHeight,
  reveal,
  follow,
  children,
}: Props<Item>): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => setTop(Math.round((list.current?.getBoundingClientRect().top ?? 0) + scrollY)));

  const followed = follow ? items.findIndex((item) => item.id === follow.id) : -1;
  const virtualizer = useWindowVirtualizer({
    count: items.length,
    getItemKey: (index) => items[index]?.id ?? index,
    estimateSize: () => rowHeight,
    overscan: items.length > DRAW_ALL ? 8 : DRAW_ALL,
    rangeExtractor(range) {
      const near = defaultRangeExtractor(range);
      return followed < 0 || near.includes(followed) ? near : [...near, followed].sort((a, b) => a - b);
    },
    scrollMargin: top,
    scrollPaddingStart: CLEAR_OF_HEADER,
    useAnimationFrameWithResizeObserver: true,
    useFlushSync: false,
  });

  const scrollTo = useEffectEvent((id: number, align: 'start' | 'auto') => {
    const index = items.findIndex((item) => item.id === id);
    if (index >= 0) virtualizer.scrollToIndex(index, { align });
  });
  useEffect(() => {
    if (reveal) scrollTo(reveal, 'start');
  }, [reveal]);
  useEffect(() => {
    if (follow) scrollTo(follow.id, 'auto');
  }, [follow]);

  const rows = virtualizer.getVirtualItems();
  const above = (rows[0]?.start ?? top) - top;
  const below = virtualizer.getTotalSize() + top - (rows.at(-1)?.end ?? top);
  return (
    <ul
      ref={list}
      aria-label={label}
      style={{ listStyle: 'none', margin: 0, padding: `${above}px 0 ${below}px`, overflowAnchor: 'none' }}
    >
      {rows.map(({ key, index, start }, drawn) => (
        <li
          key={key}
          ref={virtualizer.measureElement}
          data-index={index}
          aria-posinset={index + 1}
          aria-setsize={items.length}
          style={{ paddingBottom: 8, marginTop: start - (rows[drawn - 1]?.end ?? start) }}
        >
          {children(items[index] as Item)}
        </li>
      ))}
    </ul>
  );
}
