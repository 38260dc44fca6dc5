import { VisuallyHidden } from '@mantine/core';
import { type ReactNode, useCallback, useState } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { LongList } from '../../ui/LongList.tsx';
import { BulkBar } from './BulkBar.tsx';
import { FaqRow } from './FaqRow.tsx';
import { useKeyboardMove } from './keyboard-move.ts';
import { Reorderable } from './Reorderable.tsx';

export function FaqList({ faqs, linkedId }: { faqs: Faq[]; linkedId: number }): ReactNode {
  const [openId, setOpenId] = useState<number | undefined>(linkedId);
  const [ticked, setTicked] = useState<ReadonlySet<number>>(new Set());
  const toggleOpen = useCallback((id: number) => setOpenId((open) => (open === id ? undefined : id)), []);
  const toggleTick = useCallback(
    (id: number) =>
      setTicked((ids) => new Set(ids.has(id) ? [...ids].filter((other) => other !== id) : [...ids, id])),
    [],
  );
  const { shown, heldId, follow, announcement, steer } = useKeyboardMove(faqs);

  return (
    <div>
      <BulkBar
        // A bulk action never touches an FAQ that a filter has since hidden.
        selected={faqs.filter((faq) => ticked.has(faq.id))}
        total={faqs.length}
        onSelectAll={(all) => setTicked(new Set(all ? faqs.map((faq) => faq.id) : []))}
      />
      <Reorderable faqs={faqs}>
        <LongList label="FAQs" items={shown} follow={follow} rowHeight={60} reveal={linkedId}>
          {(faq) => (
            <FaqRow
              faq={faq}
              open={faq.id === openId}
              selected={ticked.has(faq.id)}
              held={faq.id === heldId}
              onSteer={steer}
              onToggle={toggleOpen}
              onSelect={toggleTick}
            />
          )}
        </LongList>
      </Reorderable>
      <VisuallyHidden aria-live="assertive">{announcement}</VisuallyHidden>
    </div>
  );
}
