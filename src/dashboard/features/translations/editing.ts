import { useSetState } from '@mantine/hooks';
import { useState } from 'react';
import type {
  TranslatedText,
  Translation,
  TranslationRevision,
  Wording,
} from '../../../contract/translations.ts';
import { type Action, useAction } from '../../lib/action.ts';
import { ApiError, api, isConflict } from '../../lib/api.ts';
import { toast } from '../../lib/toast.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { useSession } from '../accounts/session.ts';
import { PROPOSED } from '../proposals/wording.ts';
import { fetchText, type Place } from './queries.ts';

export type Intent = 'published' | 'draft' | 'proposal';

const SAVED: Record<Intent, string> = {
  published: 'Translation published.',
  draft: 'Saved as a draft.',
  proposal: PROPOSED,
};

interface TranslationEditing {
  /** As it was opened, or last saved. */
  stored: TranslatedText;
  fields: Wording;
  set(change: Partial<Wording>): void;
  restore(version: TranslationRevision): void;
  dirty: boolean;
  /** What the main button does. */
  intent: Intent;
  /** Whether publishing these very words was refused for their facts. A second try goes through. */
  isDoubted: boolean;
  saving: Action<Intent, Translation>;
  /** What somebody else saved meanwhile. Saving again overwrites it. */
  theirs: Translation | undefined;
  takeTheirs(): void;
}

/** The form stays open after saving while there is something in it to look at. */
export function useTranslationEditing(
  place: Place,
  opened: TranslatedText,
  onDone: () => void,
): TranslationEditing {
  const [stored, setStored] = useState(opened);
  const [theirs, setTheirs] = useState<Translation>();
  const [restored, setRestored] = useState<TranslationRevision>();
  const { original, translation } = stored;
  const { email } = useSession();
  const mayPublish = useMayPublish();

  function toFields(saved: Translation | null | undefined): Wording {
    const { title = '', body = '' } =
      (!mayPublish && saved?.proposal?.author === email ? saved.proposal : saved) ?? {};
    return { title, body };
  }
  const saved = toFields(translation);
  const [fields, set] = useSetState(saved);
  const [doubted, setDoubted] = useState<Wording>();
  const isDoubted = doubted?.title === fields.title && doubted.body === fields.body;

  async function write(intent: Intent): Promise<Translation> {
    const { language, kind, key } = place;
    const revision = (theirs ?? translation)?.revision ?? 0;
    // An earlier version translates the original of its day, whose price may be gone.
    const { title, body } =
      restored?.title === fields.title && restored.body === fields.body ? restored.source : original;
    const edit = { kind, key, ...fields, revision, source: { title, body } };
    const unlessDoubted = intent === 'published' && !isDoubted;
    try {
      return intent === 'proposal'
        ? await api.put(`/api/translations/${language}/proposal`, edit)
        : await api.put(`/api/translations/${language}/text`, { ...edit, status: intent, unlessDoubted });
    } catch (error) {
      if (error instanceof ApiError && error.code === 'doubted') setDoubted(fields);
      const now = isConflict(error) ? (await fetchText(place)).translation : null;
      setTheirs(now && now.revision !== revision ? now : undefined);
      throw error;
    }
  }

  const saving = useAction(write, {
    refresh: ['translations'],
    inlineError: true,
    async onSuccess(result, intent) {
      const { flags } = (intent === 'proposal' && result.proposal) || result;
      toast(
        intent === 'published' && result.withheld
          ? 'Saved, but not shown: it does not match the present original.'
          : SAVED[intent],
      );
      if (flags.length === 0 || (isDoubted && intent === 'published')) return onDone();
      setTheirs(undefined);
      setRestored(undefined);
      set(toFields(result));
      setStored(await fetchText(place).catch(() => ({ original, translation: result })));
    },
  });

  return {
    stored,
    fields,
    set,
    restore(version) {
      setRestored(version);
      set({ title: version.title, body: version.body });
    },
    dirty: fields.title !== saved.title || fields.body !== saved.body,
    intent: mayPublish ? 'published' : translation?.status === 'published' ? 'proposal' : 'draft',
    isDoubted,
    saving,
    theirs,
    takeTheirs() {
      setStored({ original, translation: theirs ?? translation });
      set(toFields(theirs));
      setTheirs(undefined);
      saving.reset();
    },
  };
}
