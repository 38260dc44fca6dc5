import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useCallback, useRef } from 'react';
import { messageOf } from './api.ts';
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
}

/** A write to the server whose failure never goes unseen, and which a second press does not repeat. */
export function useAction<Input = void, Result = unknown>(
  act: (input: Input) => Promise<Result>,
  options: Options<Input, Result> = {},
): Action<Input, Result> {
  // A button is disabled only at the next render, which a double click can beat.
  const underWay = useRef<{ input: Input }>(undefined);
  const action = useMutation({
    scope: options.queue ? { id: options.queue } : undefined,
    mutationFn: (input: Input) => act(input),
    async onSuccess(result, input) {
      await refresh(...(options.refresh ?? []));
      options.onSuccess?.(result, input);
    },
    onError(error) {
      if (!options.inlineError) toastError(messageOf(error));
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
