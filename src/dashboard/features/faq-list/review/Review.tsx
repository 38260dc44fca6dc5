import { useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Faq } from '../../../../contract/faqs.ts';
import { LongList } from '../../../ui/LongList.tsx';
import { useMayPublish } from '../../accounts/Publishers.tsx';
import { useFaqCommands } from '../commands.tsx';
import { Draft } from './Draft.tsx';
import type { Decision, Decisions } from './decisions.ts';
import { ReviewBar } from './ReviewBar.tsx';

/** The height of the header above and of the bar below, which cover what scrolls under them. */
const COVERED = 80;

function isInView(element: HTMLElement | null): boolean {
  const box = element?.getBoundingClientRect();
  return box !== undefined && box.bottom > COVERED && box.top < innerHeight - COVERED;
}

/** A letter is a shortcut only where it cannot be meant as text, or for something else. */
function isShortcut({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const elsewhere =
    target instanceof Element && target.closest('input:not([type="radio"]), textarea, select, [role="menu"]');
  return !(ctrlKey || metaKey || altKey || elsewhere || document.querySelector('[role="dialog"]'));
}

interface Props {
  /** Those of the drafts that the filters let through. */
  drafts: Faq[];
  decisions: Decisions;
}

/** Drafts, each beside the words that it came from, to be decided by button or by key. */
export function Review({ drafts, decisions }: Props): ReactNode {
  const { edit, askAboutChat } = useFaqCommands();
  const mayPublish = useMayPublish();
  // The place is for when the draft leaves the list, however it does: the next one then takes over.
  const [cursor, setCursor] = useState({ id: 0, order: Number.NEGATIVE_INFINITY });
  const current =
    drafts.find(({ id }) => id === cursor.id) ??
    drafts.find(({ order }) => order >= cursor.order) ??
    drafts.at(-1);
  // Held by its id, so that no other draft slips under the keys when a running job sorts the list.
  if (current && (current.id !== cursor.id || current.order !== cursor.order)) setCursor(current);
  const shown = useRef<HTMLDivElement>(null);
  const [moves, setMoves] = useState(0);
  const last = decisions.made.at(-1);

  useEffect(() => {
    if (moves === 0) return;
    shown.current?.focus({ preventScroll: true });
    shown.current?.scrollIntoView({ block: 'nearest' });
  }, [moves]);

  function goTo(faq: Faq | undefined): void {
    if (!faq) return;
    setCursor(faq);
    setMoves(moves + 1);
  }

  function decide(move: Decision['move'], faq: Faq): void {
    if (move === 'publish' && (faq.answer === null || !mayPublish)) return;
    decisions.decide({ move, faq });
    goTo(faq);
    // Not at the first press, which would break off a review that has just begun.
    const published = move === 'publish' || decisions.made.some((made) => made.move === 'publish');
    if (published && decisions.drafts.length === 1) askAboutChat();
  }

  function undo(): void {
    decisions.undo();
    goTo(last?.faq);
  }

  useWindowEvent('keydown', (event) => {
    const key = event.key.toLowerCase();
    if (!/^[pedujk]$/.test(key) || !isShortcut(event)) return;
    event.preventDefault();
    // A key that is held down may travel, but decides only once.
    if (event.repeat && key !== 'j' && key !== 'k') return;
    if (key === 'u') return undo();
    if (!current) return;
    // Nothing is decided unseen: after scrolling away, the first key only brings the draft back.
    if (!isInView(shown.current)) return goTo(current);
    if (key === 'e') edit(current);
    else if (key === 'p' || key === 'd') decide(key === 'p' ? 'publish' : 'bin', current);
    else goTo(drafts[drafts.indexOf(current) + (key === 'j' ? 1 : -1)]);
  });

  return (
    <div>
      {drafts.length > 0 && (
        <LongList
          label="Drafts"
          items={drafts}
          rowHeight={220}
          reveal={moves > 0 && !shown.current ? current?.id : undefined}
        >
          {(faq) => (
            <Draft
              faq={faq}
              current={faq === current}
              ref={faq === current ? shown : undefined}
              onPick={() => setCursor(faq)}
              onPublish={() => decide('publish', faq)}
              onEdit={() => edit(faq)}
              onDiscard={() => decide('bin', faq)}
            />
          )}
        </LongList>
      )}
      <ReviewBar left={decisions.drafts.length} last={last} onUndo={undo} />
    </div>
  );
}
