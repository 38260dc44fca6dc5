import {
  type Announcements,
  closestCenter,
  DndContext,
  DragOverlay,
  MouseSensor,
  TouchSensor,
  type UniqueIdentifier,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { SortableContext, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { Paper, Text } from '@mantine/core';
import { type ReactNode, useMemo, useState } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { moveFaq } from './move-faq.ts';

const MOUSE = { activationConstraint: { distance: 5 } };
const TOUCH = { activationConstraint: { delay: 120, tolerance: 8 } };
const screenReaderInstructions = {
  draggable:
    'Press Space to pick it up. Move it with the arrow keys, Page Up, Page Down, Home or End. Press Space to drop it, or Escape to cancel.',
};

/** Lets the rows inside be dragged by mouse and touch. */
export function Reorderable({ faqs, children }: { faqs: Faq[]; children: ReactNode }): ReactNode {
  const sensors = useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH));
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
      accessibility={{ announcements, screenReaderInstructions }}
      onDragStart={({ active }) => setDragged(faqs.find((faq) => faq.id === active.id))}
      onDragEnd={({ active, over }) => over && moveFaq(Number(active.id), Number(over.id))}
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
