import {
  closestCenter,
  DndContext,
  type DragEndEvent,
  PointerSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { SortableContext, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { VisuallyHidden } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Section } from '../../../contract/sections.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { queryClient, refresh } from '../../lib/query-client.ts';
import { sectionsQuery } from '../faqs/sections.ts';
import { describePlace, drop, step } from './arrange.ts';
import { type Holdings, type SectionCommand, SectionRow } from './SectionRow.tsx';
import classes from './sections.module.css';

const POINTER = { activationConstraint: { distance: 5 } };
/** How far a section is pushed sideways to change its level, in pixels. */
const SIDEWAYS = 28;

const silent = (): undefined => undefined;
/** The list announces each move itself, whichever way it was made. */
const ACCESSIBILITY = {
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
  screenReaderInstructions: {
    draggable:
      'The up and down arrows move the section. Right puts it into the section above, and left takes it out.',
  },
};

interface Props {
  sections: Section[];
  holdingsOf(id: string): Holdings;
  onCommand(command: SectionCommand, section: Section): void;
}

/** Shows a new order at once, and saves it. */
export function SectionTree({ sections, holdingsOf, onCommand }: Props): ReactNode {
  const sensors = useSensors(useSensor(PointerSensor, POINTER));
  const [draggedId, setDraggedId] = useState<string>();
  const [announcement, announce] = useState('');
  const save = useAction(
    (order: Section[]) =>
      api
        .post('/api/sections/reorder', { sections: order.map(({ id, parentId }) => ({ id, parentId })) })
        .catch((error: unknown) => refresh('faqs').then(() => Promise.reject(error))),
    { queue: 'sections' },
  );

  function arrange(order: Section[] | undefined, id: string): void {
    announce(order ? describePlace(order, id) : 'It cannot go that way.');
    if (!order) return;
    void queryClient.cancelQueries(sectionsQuery);
    queryClient.setQueryData(sectionsQuery.queryKey, order);
    save.mutate(order);
  }

  function endDrag({ active, over, delta }: DragEndEvent): void {
    setDraggedId(undefined);
    const side = delta.x > 0 ? 'in' : 'out';
    const id = String(active.id);
    if (over)
      arrange(drop(sections, id, String(over.id), Math.abs(delta.x) > SIDEWAYS ? side : undefined), id);
  }

  const shown = sections.filter(({ parentId }) => parentId !== draggedId);
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={ACCESSIBILITY}
      onDragStart={({ active }) => setDraggedId(String(active.id))}
      onDragCancel={() => setDraggedId(undefined)}
      onDragEnd={endDrag}
    >
      <SortableContext items={shown} strategy={verticalListSortingStrategy}>
        <ul className={classes.list} aria-label="Sections">
          {shown.map((section) => (
            <SectionRow
              key={section.id}
              section={section}
              holds={holdingsOf(section.id)}
              canMove={(direction) => step(sections, section, direction) !== undefined}
              onMove={(direction) => arrange(step(sections, section, direction), section.id)}
              onCommand={(command) => onCommand(command, section)}
            />
          ))}
        </ul>
      </SortableContext>
      <VisuallyHidden role="status">{announcement}</VisuallyHidden>
    </DndContext>
  );
}
