import { useMemo, useState } from 'react';
import type { Faq } from '../../../../contract/faqs.ts';
import { useAction } from '../../../lib/action.ts';
import { MOVES, sendMove } from '../commands.tsx';

export interface Decision {
  move: 'publish' | 'bin';
  faq: Faq;
}

interface Step {
  decision: Decision;
  undoing: boolean;
}

export interface Decisions {
  /** The drafts as they will be once the server has caught up. */
  drafts: Faq[];
  /** What has been decided and not undone, oldest first. */
  made: Decision[];
  decide(decision: Decision): void;
  undo(): void;
  /** After a step that has an Undo of its own. */
  forget(): void;
}

function applySteps(stored: Faq[], steps: Step[]): Faq[] {
  const drafts = new Map(stored.map((faq) => [faq.id, faq]));
  for (const { decision, undoing } of steps) {
    if (undoing) drafts.set(decision.faq.id, decision.faq);
    else drafts.delete(decision.faq.id);
  }
  return [...drafts.values()].sort((a, b) => a.order - b.order);
}

/** Publishing and discarding show at once, so that the next key press never waits for the server. */
export function useDecisions(stored: Faq[]): Decisions {
  const [made, setMade] = useState<Decision[]>([]);
  const [unsaved, setUnsaved] = useState<Step[]>([]);
  const drafts = useMemo(() => applySteps(stored, unsaved), [stored, unsaved]);
  const { mutateAsync: send } = useAction(
    ({ decision: { move, faq }, undoing }: Step) => sendMove(MOVES[move][undoing ? 'undo' : 'path'], [faq]),
    { refresh: ['faqs'], queue: 'review', subject: ({ decision }) => decision.faq.id },
  );

  function take(step: Step): void {
    const { decision, undoing } = step;
    const record = (stands: boolean): void =>
      setMade((made) => (stands ? [...made, decision] : made.filter((other) => other !== decision)));
    record(!undoing);
    setUnsaved((steps) => [...steps, step]);
    send(step)
      // A failed undo is not offered again, or it would block those before it for good.
      .catch(() => record(false))
      .finally(() => setUnsaved((steps) => steps.filter((other) => other !== step)));
  }

  return {
    drafts,
    made,
    decide: (decision) => take({ decision, undoing: false }),
    forget: () => setMade([]),
    undo() {
      const decision = made.at(-1);
      if (decision) take({ decision, undoing: true });
    },
  };
}
