import { Button, Checkbox, Group, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { formatCount } from '../../../contract/limits.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { plural } from '../../lib/format.ts';
import { toast } from '../../lib/toast.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { KeywordsField } from '../faqs/KeywordsField.tsx';
import { useFaqCommands } from './commands.tsx';
import classes from './faqs.module.css';
import { MoveToSection } from './MoveToSection.tsx';

function TagModal({ faqs, onClose }: { faqs: Faq[]; onClose(): void }): ReactNode {
  const [add, setAdd] = useState<string[]>([]);
  const [remove, setRemove] = useState<string[]>([]);
  const [askedForNothing, setAskedForNothing] = useState(false);
  const isEmpty = add.length + remove.length === 0;
  const tag = useAction(() => api.post('/api/faqs/tag', { ids: faqs.map((faq) => faq.id), add, remove }), {
    refresh: ['faqs'],
    inlineError: true,
    onSuccess(_reply, changes: boolean) {
      toast(changes ? 'Keywords changed.' : 'Nothing to change: the keywords were already like that.');
      onClose();
    },
  });

  function apply(): void {
    setAskedForNothing(isEmpty);
    const differs = ({ tags }: Faq): boolean =>
      add.some((keyword) => !tags.includes(keyword)) ||
      remove.some((keyword) => tags.includes(keyword) && !add.includes(keyword));
    if (!isEmpty) tag.mutate(faqs.some(differs));
  }

  const actions = (
    <Button loading={tag.isPending} onClick={apply}>
      Apply
    </Button>
  );
  return (
    <Dialog title={`Tag ${plural(faqs.length, 'FAQ')}`} onClose={onClose} actions={actions}>
      <Stack>
        <KeywordsField label="Add keywords" value={add} onChange={setAdd} />
        <KeywordsField label="Remove keywords" among={faqs} value={remove} onChange={setRemove} />
        <Problem
          error={askedForNothing && isEmpty ? 'Please enter a keyword to add or remove.' : tag.error}
        />
      </Stack>
    </Dialog>
  );
}

type BulkButton = [label: string, faqs: Faq[], act: (faqs: Faq[]) => void];

interface Props {
  selected: Faq[];
  total: number;
  onSelectAll(all: boolean): void;
}

export function BulkBar({ selected, total, onSelectAll }: Props): ReactNode {
  const { publish, unpublish, remove } = useFaqCommands();
  const [tagging, setTagging] = useState(false);
  const some = selected.length > 0;
  const mayPublish = useMayPublish();
  const drafts = selected.filter((faq) => faq.status === 'draft');
  const changeable = mayPublish ? selected : drafts;
  const publishing: BulkButton[] = [
    ['Publish', drafts, publish],
    ['Unpublish', selected.filter((faq) => faq.status === 'published'), unpublish],
  ];
  const buttons: BulkButton[] = [
    ...(mayPublish ? publishing : []),
    [mayPublish ? 'Tag' : 'Tag drafts', changeable, () => setTagging(true)],
    [mayPublish ? 'Delete' : 'Delete drafts', changeable, remove],
  ];

  return (
    <Group className={classes.bulk} gap="xs" role="group" aria-label="Selected FAQs">
      <Checkbox
        radius="sm"
        mr="xs"
        label={some ? `${formatCount(selected.length)} selected` : 'Select all'}
        checked={selected.length === total}
        indeterminate={some && selected.length < total}
        onChange={() => onSelectAll(selected.length < total)}
      />
      {some && (
        <Group gap={6}>
          {buttons.map(([label, faqs, act]) => (
            <Button
              key={label}
              variant="default"
              size="xs"
              disabled={faqs.length === 0}
              onClick={() => act(faqs)}
            >
              {label}
            </Button>
          ))}
          <MoveToSection faqs={changeable} />
        </Group>
      )}
      {tagging && <TagModal faqs={changeable} onClose={() => setTagging(false)} />}
    </Group>
  );
}
