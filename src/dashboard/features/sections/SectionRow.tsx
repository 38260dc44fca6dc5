import { useSortable } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { ActionIcon, Anchor, Menu, Text } from '@mantine/core';
import {
  IconArrowDown,
  IconArrowUp,
  IconDots,
  IconGripVertical,
  IconIndentDecrease,
  IconIndentIncrease,
  IconPencil,
  IconPlus,
  IconTrash,
} from '@tabler/icons-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { Link } from 'react-router';
import type { Section } from '../../../contract/sections.ts';
import { plural } from '../../lib/format.ts';
import type { Direction } from './arrange.ts';
import classes from './sections.module.css';

const MOVES = [
  ['up', 'ArrowUp', 'Move up', IconArrowUp],
  ['down', 'ArrowDown', 'Move down', IconArrowDown],
  ['in', 'ArrowRight', 'Move into the section above', IconIndentIncrease],
  ['out', 'ArrowLeft', 'Move out of its section', IconIndentDecrease],
] as const;

export type SectionCommand = 'edit' | 'add' | 'delete';

/** Of the section's FAQs and those of the sections inside it. */
export interface Holdings {
  all: number;
  visible: number;
}

interface Props {
  section: Section;
  holds: Holdings;
  canMove(direction: Direction): boolean;
  onMove(direction: Direction): void;
  onCommand(command: SectionCommand): void;
}

/** A component of its own, so that the possible moves are worked out only once the menu opens. */
function Choices({ section, canMove, onMove, onCommand }: Props): ReactNode {
  return (
    <>
      {section.parentId === null && (
        <Menu.Item leftSection={<IconPlus size={16} />} onClick={() => onCommand('add')}>
          Add a section inside
        </Menu.Item>
      )}
      {MOVES.filter(([direction]) => canMove(direction)).map(([direction, , label, Picture]) => (
        <Menu.Item key={direction} leftSection={<Picture size={16} />} onClick={() => onMove(direction)}>
          {label}
        </Menu.Item>
      ))}
      <Menu.Item leftSection={<IconTrash size={16} />} onClick={() => onCommand('delete')}>
        Delete
      </Menu.Item>
    </>
  );
}

export function SectionRow(props: Props): ReactNode {
  const { section, holds, onMove, onCommand } = props;
  const { id, name, description, parentId } = section;
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, transform, transition, isDragging } =
    useSortable({ id });

  function moveByKey(event: KeyboardEvent): void {
    const [direction] = MOVES.find(([, key]) => key === event.key) ?? [];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    onMove(direction);
  }

  return (
    <li
      ref={setNodeRef}
      className={classes.row}
      data-inner={parentId !== null || undefined}
      data-dragged={isDragging || undefined}
      style={{ transform: CSS.Translate.toString(transform), transition }}
    >
      <ActionIcon
        ref={setActivatorNodeRef}
        className={classes.handle}
        variant="subtle"
        color="gray"
        size={36}
        aria-label={`Move: ${name}`}
        {...attributes}
        {...listeners}
        onKeyDown={moveByKey}
      >
        <IconGripVertical size={18} stroke={1.5} />
      </ActionIcon>
      <div className={classes.words}>
        <Text fw={550} fz="0.9375rem">
          <bdi>{name}</bdi>
        </Text>
        <Text size="xs" c="dimmed">
          {holds.all > 0 ? (
            <Anchor component={Link} to={`/faq?section=${id}`} inherit underline="always">
              {plural(holds.all, 'FAQ')}
            </Anchor>
          ) : (
            'No FAQs yet'
          )}
          {holds.visible === 0 && " · Visitors don't see it"}
          {description && (
            <>
              {' '}
              · <bdi>{description}</bdi>
            </>
          )}
        </Text>
      </div>
      <ActionIcon
        variant="subtle"
        color="gray"
        size={36}
        aria-label={`Edit: ${name}`}
        onClick={() => onCommand('edit')}
      >
        <IconPencil size={18} stroke={1.5} />
      </ActionIcon>
      <Menu position="bottom-end" shadow="md">
        <Menu.Target>
          <ActionIcon variant="subtle" color="gray" size={36} aria-label={`More: ${name}`}>
            <IconDots size={18} stroke={1.5} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Choices {...props} />
        </Menu.Dropdown>
      </Menu>
    </li>
  );
}
