import {
  type Announcements,
  closestCenter,
  DndContext,
  type DragEndEvent,
  DragOverlay,
  KeyboardSensor,
  MouseSensor,
  TouchSensor,
  type UniqueIdentifier,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { Paper, Text } from '@mantine/core';
import { type ReactNode, useMemo, useState } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { api, messageOf } from '../../lib/api.ts';
import { queryClient, refresh } from '../../lib/query-client.ts';
import { toastError } from '../../lib/toast.tsx';
import { faqsQuery } from '../faqs/queries.ts';

const MOUSE = { activationConstraint: { distance: 5 } };
const TOUCH = { activationConstraint: { delay: 120, tolerance: 8 } };
const KEYBOARD = { coordinateGetter: sortableKeyboardCoordinates };

// Each move builds on the one before it, so they must reach the server in their order.
let saving: Promise<unknown> = Promise.resolve();

/** Shows the new order at once and saves it. The move is made in the whole list, whatever a filter hides. */
function move({ active, over }: DragEndEvent): void {
  const all = queryClient.getQueryData(faqsQuery.queryKey);
  if (!all || !over || over.id === active.id) return;
  const indexOf = (id: UniqueIdentifier): number => all.findIndex((faq) => faq.id === id);
  const moved = arrayMove(all, indexOf(active.id), indexOf(over.id));
  const places = moved.flatMap(({ id, order }, index) =>
    order === index + 1 ? [] : { id, order: index + 1 },
  );

  void queryClient.cancelQueries(faqsQuery);
  queryClient.setQueryData(
    faqsQuery.queryKey,
    moved.map((faq, index) => ({ ...faq, order: index + 1 })),
  );
  saving = saving
    .then(() => api.post('/api/faqs/reorder', { faqs: places }))
    .catch((error: unknown) => {
      toastError(`The new order was not saved. ${messageOf(error)}`);
      return refresh('faqs');
    });
}

/** Lets the rows inside be dragged by mouse, touch and keyboard. */
export function Reorderable({ faqs, children }: { faqs: Faq[]; children: ReactNode }): ReactNode {
  const sensors = useSensors(
    useSensor(MouseSensor, MOUSE),
    useSensor(TouchSensor, TOUCH),
    useSensor(KeyboardSensor, KEYBOARD),
  );
  const ids = useMemo(() => faqs.map((faq) => faq.id), [faqs]);
  const [dragged, setDragged] = useState<Faq>();

  const place = (id: UniqueIdentifier): string => `position ${ids.indexOf(Number(id)) + 1} of ${ids.length}`;
  const announcements: Announcements = {
    onDragStart: ({ active }) => `Picked up the FAQ at ${place(active.id)}.`,
    onDragOver: ({ over }) => (over ? `Now at ${place(over.id)}.` : undefined),
    onDragEnd: ({ over }) => (over ? `Dropped at ${place(over.id)}.` : 'Not moved.'),
    onDragCancel: () => 'Not moved.',
  };

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements }}
      onDragStart={({ active }) => setDragged(faqs.find((faq) => faq.id === active.id))}
      onDragEnd={move}
    >
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        {children}
      </SortableContext>
      <DragOverlay dropAnimation={null}>
        <Paper withBorder shadow="lg" radius={10} py={13} px={44} style={{ cursor: 'grabbing' }}>
          <Text fw={550} fz="0.9375rem" truncate dir="auto">
            {dragged?.question}
          </Text>
        </Paper>
      </DragOverlay>
    </DndContext>
  );
}
