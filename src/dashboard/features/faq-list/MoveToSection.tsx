import { Button, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { useAction } from '../../lib/action.ts';
import { plural } from '../../lib/format.ts';
import { refresh } from '../../lib/query-client.ts';
import { toastWithUndo } from '../../lib/toast.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { moveBack, moveToSection } from '../faqs/move-to-section.ts';
import { SectionField } from '../faqs/SectionField.tsx';
import { sectionLabel, useSections } from '../faqs/sections.ts';

function MoveModal({ faqs, onClose }: { faqs: Faq[]; onClose(): void }): ReactNode {
  const sections = useSections();
  const [sectionId, setSectionId] = useState(sections[0]?.id ?? null);
  const move = useAction(
    (moved: Faq[]) =>
      moveToSection(
        moved.map(({ id }) => id),
        sectionId,
      ),
    {
      refresh: ['faqs'],
      inlineError: true,
      onSuccess(_reply, moved) {
        const where = sectionId ? `to "${sectionLabel(sections, sectionId)}"` : 'out of their section';
        toastWithUndo(`${plural(moved.length, 'FAQ')} moved ${where}.`, () =>
          moveBack(moved).finally(() => refresh('faqs')),
        );
        onClose();
      },
    },
  );
  const actions = (
    <Button loading={move.isPending} onClick={() => move.mutate(faqs)}>
      Move
    </Button>
  );
  return (
    <Dialog title={`Move ${plural(faqs.length, 'FAQ')}`} onClose={onClose} actions={actions}>
      <Stack>
        <SectionField value={sectionId} onChange={setSectionId} />
        <Problem error={move.error} />
      </Stack>
    </Dialog>
  );
}

/** The bulk bar's button, for a site that has sections. */
export function MoveToSection({ faqs }: { faqs: Faq[] }): ReactNode {
  const [moving, setMoving] = useState<Faq[]>();
  if (useSections().length === 0) return null;
  return (
    <>
      <Button variant="default" size="xs" disabled={faqs.length === 0} onClick={() => setMoving(faqs)}>
        Move to section
      </Button>
      {moving && <MoveModal faqs={moving} onClose={() => setMoving(undefined)} />}
    </>
  );
}
