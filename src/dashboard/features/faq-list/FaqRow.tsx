import { useSortable } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { ActionIcon, Badge, Button, Checkbox, Collapse, Group, Stack, UnstyledButton } from '@mantine/core';
import {
  IconChevronDown,
  IconEye,
  IconEyeOff,
  IconGripVertical,
  IconHistory,
  IconPencil,
  IconTrash,
} from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { Answer, Keywords } from './Answer.tsx';
import { useFaqCommands } from './commands.tsx';
import classes from './faqs.module.css';

function Details({ faq }: { faq: Faq }): ReactNode {
  const { edit, showHistory, publish, unpublish, remove } = useFaqCommands();
  const buttons = [
    ['Edit', IconPencil, () => edit(faq)],
    faq.status === 'draft'
      ? (['Publish', IconEye, () => publish([faq])] as const)
      : (['Unpublish', IconEyeOff, () => unpublish([faq])] as const),
    ['History', IconHistory, () => showHistory(faq)],
    ['Delete', IconTrash, () => remove([faq])],
  ] as const;
  return (
    <Stack gap="sm" className={classes.body}>
      <Answer faq={faq} />
      <Keywords tags={faq.tags} />
      <Group gap="xs">
        {buttons.map(([label, Picture, act]) => (
          <Button key={label} variant="default" size="xs" leftSection={<Picture size={14} />} onClick={act}>
            {label}
          </Button>
        ))}
      </Group>
    </Stack>
  );
}

interface Props {
  faq: Faq;
  open: boolean;
  selected: boolean;
  onToggle(id: number): void;
  onSelect(id: number): void;
}

export const FaqRow = memo(function FaqRow({ faq, open, selected, onToggle, onSelect }: Props): ReactNode {
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, transform, transition, isDragging } =
    useSortable({ id: faq.id });
  return (
    <div
      ref={setNodeRef}
      className={classes.row}
      data-selected={selected || undefined}
      data-dragged={isDragging || undefined}
      style={{ transform: CSS.Translate.toString(transform), transition }}
    >
      <div className={classes.head}>
        <Checkbox
          radius="sm"
          aria-label={`Select: ${faq.question}`}
          checked={selected}
          onChange={() => onSelect(faq.id)}
        />
        <UnstyledButton className={classes.toggle} aria-expanded={open} onClick={() => onToggle(faq.id)}>
          <span className={classes.title}>
            <bdi>{faq.question}</bdi>
            {faq.status === 'draft' && (
              <Badge component="span" color="gray">
                Draft
              </Badge>
            )}
            {faq.answer === null && (
              <Badge component="span" color="yellow">
                No answer
              </Badge>
            )}
            {faq.flags.length > 0 && (
              <Badge component="span" color="red">
                Needs attention
              </Badge>
            )}
          </span>
          <IconChevronDown size={18} />
        </UnstyledButton>
        <ActionIcon
          ref={setActivatorNodeRef}
          className={classes.handle}
          variant="subtle"
          color="gray"
          size={36}
          aria-label={`Move: ${faq.question}`}
          {...attributes}
          {...listeners}
        >
          <IconGripVertical size={18} stroke={1.5} />
        </ActionIcon>
      </div>
      <Collapse expanded={open} keepMounted={false}>
        <Details faq={faq} />
      </Collapse>
    </div>
  );
});
