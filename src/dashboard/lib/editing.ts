import { useSetState } from '@mantine/hooks';
import { useState } from 'react';
import { useAction } from './action.ts';
import { isConflict } from './api.ts';
import { changedFields } from './changes.ts';

interface Options<Saved, Fields, Reply> {
  /** What is edited. Without it, saving creates something new. */
  saved: Saved | undefined;
  toFields(saved: Saved | undefined): Fields;
  create(fields: Fields): Promise<Reply>;
  /** Fails with `conflict` if what is stored is no longer `basedOn`. */
  update(changes: Partial<Fields>, basedOn: Saved): Promise<Reply>;
  reload(saved: Saved): Promise<Saved>;
  refresh: string[];
  onSaved(reply: Reply): void;
}

interface Editing<Saved, Fields> {
  fields: Fields;
  set(change: Partial<Fields> | ((fields: Fields) => Partial<Fields>)): void;
  dirty: boolean;
  saving: boolean;
  save(): void;
  error: Error | null;
  /** Set when saving met a version that someone else stored meanwhile. */
  conflict?: { theirs: Saved; keepMine(): void; takeTheirs(): void };
}

/** A form's fields and their saving, which never overwrites a newer version unasked. */
export function useEditing<Saved extends object, Fields extends Record<string, unknown>, Reply>({
  saved,
  toFields,
  create,
  update,
  reload,
  refresh,
  onSaved,
}: Options<Saved, Fields, Reply>): Editing<Saved, Fields> {
  const [base, setBase] = useState(saved);
  const [theirs, setTheirs] = useState<Saved>();
  const [fields, set] = useSetState(toFields(saved));
  const changes = changedFields(toFields(base), fields);

  async function write(basedOn: Saved | undefined): Promise<Reply> {
    setTheirs(undefined);
    if (!basedOn) return create(fields);
    try {
      return await update(changes, basedOn);
    } catch (error) {
      if (!isConflict(error)) throw error;
      const stored = await reload(basedOn);
      // Nobody else has edited it, so what clashes is something that was entered, such as a taken address.
      if (Object.keys({ ...changedFields(stored, basedOn), ...changedFields(basedOn, stored) }).length === 0)
        throw error;
      // It already reads as wanted, most likely by this very save, whose reply was lost.
      if (Object.keys(changedFields<Partial<Fields>>(toFields(stored), changes)).length === 0)
        return update(changes, stored);
      setTheirs(stored);
      throw error;
    }
  }
  const action = useAction(write, { refresh, inlineError: true, onSuccess: onSaved });

  function takeTheirs(): void {
    setBase(theirs);
    set(toFields(theirs));
    setTheirs(undefined);
    action.reset();
  }

  return {
    fields,
    set,
    dirty: Object.keys(changes).length > 0,
    saving: action.isPending,
    save: () => action.mutate(base),
    error: action.error,
    conflict: theirs ? { theirs, keepMine: () => action.mutate(theirs), takeTheirs } : undefined,
  };
}
