import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useCallback, useRef } from 'react';
import { isConflict, messageOf } from './api.ts';
import { refresh } from './query-client.ts';
import { toastError } from './toast.tsx';

export type Action<Input = void, Result = unknown> = UseMutationResult<Result, Error, Input>;

interface Options<Input, Result> {
  /** The topics that the action changes. It stays pending until they are loaded again. */
  refresh?: string[];
  onSuccess?(result: Result, input: Input): void;
  /** Set where the screen shows the error beside the control. Otherwise it becomes a toast. */
  inlineError?: boolean;
  /** Actions that name the same queue reach the server one after another. */
  queue?: string;
  /** A failure's toast goes at the next try. With this, only at the next try on the same subject. */
  subject?(input: Input): unknown;
}

/** A write to the server whose failure never goes unseen, and which a second press does not repeat. */
export function useAction<Input = void, Result = unknown>(
  act: (input: Input) => Promise<Result>,
  options: Options<Input, Result> = {},
): Action<Input, Result> {
  // A button is disabled only at the next render, which a double click can beat.
  const underWay = useRef<{ input: Input }>(undefined);
  const hideFailure = useRef(new Map<unknown, () => void>());
  const action = useMutation({
    scope: options.queue ? { id: options.queue } : undefined,
    mutationFn: (input: Input) => act(input),
    onMutate: (input: Input) => hideFailure.current.get(options.subject?.(input))?.(),
    async onSuccess(result, input) {
      await refresh(...(options.refresh ?? []));
      options.onSuccess?.(result, input);
    },
    async onError(error, input) {
      if (options.inlineError) return;
      hideFailure.current.set(options.subject?.(input), toastError(messageOf(error)));
      // What somebody else changed comes into view.
      if (isConflict(error)) await refresh(...(options.refresh ?? []));
    },
    onSettled(_result, _error, input) {
      if (underWay.current?.input === input) underWay.current = undefined;
    },
  });
  const mutate = useCallback(
    (...call: Parameters<typeof action.mutate>) => {
      const input = call[0] as Input;
      if (underWay.current && underWay.current.input === input) return;
      underWay.current = { input };
      action.mutate(...call);
    },
    [action.mutate],
  );
  return { ...action, mutate };
}
