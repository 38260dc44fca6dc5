import { createContext, type ReactNode, useContext, useMemo, useState } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { isVisible, isWithheld } from '../../../contract/visibility.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { plural } from '../../lib/format.ts';
import { refresh } from '../../lib/query-client.ts';
import { toast, toastWithUndo } from '../../lib/toast.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { ChatCardsModal } from '../cards/ChatCardsModal.tsx';
import { useCards } from '../cards/queries.ts';
import { FaqModal } from '../faqs/FaqModal.tsx';
import { ProposalModal } from '../proposals/ProposalModal.tsx';
import { useSettings } from '../settings/queries.ts';
import { HistoryModal } from './HistoryModal.tsx';

/** What the rows, the review and the bulk bar can have done. */
export interface FaqCommands {
  /** Without an FAQ, adds one. */
  edit(faq?: Faq): void;
  /** Prepares a change without publishing it. */
  propose(faq: Faq): void;
  showHistory(faq: Faq): void;
  /** Asks first where one of them was not public before. */
  publish(faqs: Faq[]): void;
  unpublish(faqs: Faq[]): void;
  /** Moves to the bin after asking. */
  remove(faqs: Faq[]): void;
  /** Asks which cards the chatbot may quote, unless the owner has said so before. */
  askAboutChat(): void;
}

export const MOVES = {
  publish: { path: '/api/faqs/publish', undo: '/api/faqs/unpublish', done: 'published' },
  unpublish: { path: '/api/faqs/unpublish', undo: '/api/faqs/publish', done: 'unpublished' },
  bin: { path: '/api/faqs/deleteBulk', undo: '/api/bin/faqs/restore', done: 'moved to the bin' },
};

/** Whatever publishes says which wording was on the screen, so that no other goes live. */
export function sendMove(path: string, faqs: Faq[]): Promise<unknown> {
  const revisions = faqs.map(({ id, revision }) => ({ id, revision }));
  return api.post(path, { ids: faqs.map(({ id }) => id), ...(path === MOVES.publish.path && { revisions }) });
}

function describeWithheld(faqs: Faq[]): string {
  const [first, ...others] = faqs.filter(isWithheld);
  const which = others.length > 0 ? `and ${plural(others.length, 'other FAQ')} were` : 'was';
  return `"${first?.question}" ${which} not public before the import. Publish anyway?`;
}

type Open =
  | { dialog: 'edit'; faq?: Faq }
  | { dialog: 'history' | 'propose'; faq: Faq }
  | { dialog: 'delete' | 'publish'; faqs: Faq[] };

const Commands = createContext<FaqCommands | null>(null);

export function useFaqCommands(): FaqCommands {
  return useContext(Commands) as FaqCommands;
}

/** Carries out the commands, and holds the dialogs that they open. */
export function FaqCommandsProvider({ children }: { children: ReactNode }): ReactNode {
  const [open, setOpen] = useState<Open>();
  const [justPublished, setJustPublished] = useState(false);
  const settings = useSettings().data;
  const cards = useCards().data ?? [];
  const close = (): void => setOpen(undefined);

  const { mutate: move, isPending } = useAction(
    ([kind, faqs]: [keyof typeof MOVES, Faq[]]) => sendMove(MOVES[kind].path, faqs),
    {
      refresh: ['faqs'],
      onSuccess(_reply, [kind, faqs]) {
        setOpen((current) => (current && 'faqs' in current ? undefined : current));
        if (kind === 'publish') setJustPublished(true);
        toastWithUndo(`${plural(faqs.length, 'FAQ')} ${MOVES[kind].done}.`, () =>
          sendMove(MOVES[kind].undo, faqs).finally(() => refresh('faqs')),
        );
      },
    },
  );

  const commands = useMemo<FaqCommands>(
    () => ({
      edit: (faq) => setOpen({ dialog: 'edit', faq }),
      propose: (faq) => setOpen({ dialog: 'propose', faq }),
      showHistory: (faq) => setOpen({ dialog: 'history', faq }),
      publish: (faqs) =>
        faqs.some(isWithheld) ? setOpen({ dialog: 'publish', faqs }) : move(['publish', faqs]),
      unpublish: (faqs) => move(['unpublish', faqs]),
      remove: (faqs) => setOpen({ dialog: 'delete', faqs }),
      askAboutChat: () => setJustPublished(true),
    }),
    [move],
  );

  return (
    <Commands value={commands}>
      {children}
      {open?.dialog === 'edit' && (
        <FaqModal
          faq={open.faq}
          onClose={close}
          onSaved={(saved) => {
            const isLive = isVisible(saved);
            setJustPublished(isLive);
            if (!open.faq)
              toast(
                isLive ? 'FAQ published, at the end of the list.' : "FAQ added. Visitors don't see it yet.",
              );
          }}
        />
      )}
      {open?.dialog === 'propose' && <ProposalModal faq={open.faq} onClose={close} />}
      {open?.dialog === 'history' && <HistoryModal faq={open.faq} onClose={close} />}
      {open?.dialog === 'delete' && (
        <Confirm
          message={`Are you sure you want to delete ${open.faqs.length === 1 ? 'this FAQ' : `these ${plural(open.faqs.length, 'FAQ')}`}?`}
          note="You can bring deleted FAQs back from the bin."
          busy={isPending}
          onYes={() => move(['bin', open.faqs])}
          onNo={close}
        />
      )}
      {open?.dialog === 'publish' && (
        <Confirm
          message={describeWithheld(open.faqs)}
          busy={isPending}
          onYes={() => move(['publish', open.faqs])}
          onNo={close}
        />
      )}
      {justPublished && settings?.chatbot && !settings.chatCardsChosen && cards.length > 0 && (
        <ChatCardsModal cards={cards} onClose={() => setJustPublished(false)} />
      )}
    </Commands>
  );
}
