import { useSortable } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import {
  ActionIcon,
  Badge,
  Button,
  Checkbox,
  Collapse,
  Divider,
  Group,
  Stack,
  UnstyledButton,
} from '@mantine/core';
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
import { ForPublishers, useMayPublish } from '../accounts/Publishers.tsx';
import { CopyLink } from '../faqs/SlugField.tsx';
import { ProposalReview } from '../proposals/ProposalReview.tsx';
import { Answer, Keywords } from './Answer.tsx';
import { useFaqCommands } from './commands.tsx';
import classes from './faqs.module.css';
import { handleKeys, type Steer } from './keyboard-move.ts';
import { MoreActions } from './MoreActions.tsx';
import { Placement } from './Placement.tsx';

function Details({ faq }: { faq: Faq }): ReactNode {
  const { edit, propose, showHistory, publish, unpublish, remove } = useFaqCommands();
  const mayPublish = useMayPublish();
  const isDraft = faq.status === 'draft';
  const buttons = [
    ['Edit', IconPencil, () => edit(faq), true],
    ['Publish', IconEye, () => publish([faq]), mayPublish && isDraft],
    ['Unpublish', IconEyeOff, () => unpublish([faq]), mayPublish && !isDraft],
    ['History', IconHistory, () => showHistory(faq), true],
    ['Delete', IconTrash, () => remove([faq]), mayPublish || isDraft],
  ] as const;
  return (
    <Stack gap="sm" className={classes.body}>
      <Answer faq={faq} />
      <Keywords tags={faq.tags} />
      <Group gap="xs">
        {buttons.map(
          ([label, Picture, act, offered]) =>
            offered && (
              <Button
                key={label}
                variant="default"
                size="xs"
                leftSection={<Picture size={14} />}
                onClick={act}
              >
                {label}
              </Button>
            ),
        )}
        {!isDraft && <CopyLink url={faq.url} />}
        <MoreActions faq={faq} />
      </Group>
      {faq.proposal && (
        <>
          <Divider />
          <ProposalReview faq={faq} proposal={faq.proposal} onEdit={() => propose(faq)} />
        </>
      )}
    </Stack>
  );
}

interface Props {
  faq: Faq;
  open: boolean;
  selected: boolean;
  /** Picked up by keyboard. */
  held: boolean;
  onSteer: Steer;
  onToggle(id: number): void;
  onSelect(id: number): void;
}

export const FaqRow = memo(function FaqRow({
  faq,
  open,
  selected,
  held,
  onSteer,
  onToggle,
  onSelect,
}: Props): ReactNode {
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, transform, transition, isDragging } =
    useSortable({ id: faq.id });
  return (
    <div
      ref={setNodeRef}
      className={classes.row}
      data-selected={selected || undefined}
      data-held={held || undefined}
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
            {faq.proposal && (
              <Badge component="span" color={faq.proposal.returned ? 'yellow' : 'blue'}>
                {faq.proposal.returned ? 'Sent back' : 'Change proposed'}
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
            <Placement faq={faq} />
          </span>
          <IconChevronDown size={18} />
        </UnstyledButton>
        <ForPublishers>
          <ActionIcon
            ref={setActivatorNodeRef}
            className={classes.handle}
            variant="subtle"
            color="gray"
            size={36}
            aria-label={`Move: ${faq.question}`}
            {...attributes}
            {...listeners}
            {...handleKeys(faq.id, held, onSteer)}
            aria-pressed={held || isDragging}
          >
            <IconGripVertical size={18} stroke={1.5} />
          </ActionIcon>
        </ForPublishers>
      </div>
      <Collapse expanded={open} keepMounted={false}>
        <Details faq={faq} />
      </Collapse>
    </div>
  );
});
