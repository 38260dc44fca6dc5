import { useState } from 'react';
import { MESSAGES } from '../../../contract/messages.ts';
import type { SiteSettings } from '../../../contract/settings.ts';
import { useAction } from '../../lib/action.ts';
import { isConflict, messageOf } from '../../lib/api.ts';
import { changedFields } from '../../lib/changes.ts';
import { toast, toastError } from '../../lib/toast.tsx';
import { saveSettings } from './queries.ts';

type Some = Partial<SiteSettings>;

function only(settings: Some, keep: (name: string) => boolean): Some {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => keep(name)));
}

interface SettingsEditing {
  settings: SiteSettings;
  set(change: Some): void;
  dirty: boolean;
  saving: boolean;
  save(): void;
  /** Set when someone else has meanwhile saved other values for settings that were edited here. */
  conflict?: { theirs: Some; keepMine(): void; takeTheirs(): void };
}

/** The owner's edits, laid over the saved settings, which may be loaded again at any time. */
export function useSettingsEditing(saved: SiteSettings): SettingsEditing {
  // `basedOn` holds each edited setting as it was when the owner first touched it.
  const [{ edits, basedOn }, setForm] = useState<{ edits: Some; basedOn: Some }>({ edits: {}, basedOn: {} });
  const settings = { ...saved, ...edits };
  const theirs = only(changedFields(settings, saved), (name) => name in changedFields<Some>(saved, basedOn));

  function set(change: Some): void {
    setForm((form) => ({
      edits: { ...form.edits, ...change },
      basedOn: { ...only(saved, (name) => name in change), ...form.basedOn },
    }));
  }

  const action = useAction(
    (sent: { edits: Some; basedOn: Some }) =>
      saveSettings(changedFields<Some>(saved, sent.edits), sent.basedOn),
    {
      inlineError: true,
      onSuccess(stored, sent) {
        // What was changed while the save was on its way stays in the form.
        setForm((form) => {
          const edits = changedFields<Some>({ ...stored, ...sent.edits }, form.edits);
          return { edits, basedOn: only(stored, (name) => name in edits) };
        });
        toast(MESSAGES.settingsSaved);
      },
    },
  );

  function save(over: Some): void {
    if (!settings.pageName.trim() || !settings.banner) toastError(MESSAGES.settingsIncomplete);
    else
      action.mutate(
        { edits, basedOn: { ...basedOn, ...over } },
        {
          onError(error) {
            if (!isConflict(error)) toastError(`Failed to save FAQ Page data. ${messageOf(error)}`);
          },
        },
      );
  }

  function takeTheirs(): void {
    const isKept = (name: string): boolean => !(name in theirs);
    setForm({ edits: only(edits, isKept), basedOn: only(basedOn, isKept) });
  }

  const clashes = !action.isPending && Object.keys(theirs).length > 0;
  return {
    settings,
    set,
    dirty: Object.keys(changedFields(saved, settings)).length > 0,
    saving: action.isPending,
    save: () => save({}),
    conflict: clashes ? { theirs, keepMine: () => save(theirs), takeTheirs } : undefined,
  };
}
