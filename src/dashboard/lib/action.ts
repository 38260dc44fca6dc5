import { type UseMutationResult, useMutation } from '@tanstack/react-query';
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
}

/** A write to the server whose failure never goes unseen. */
export function useAction<Input = void, Result = unknown>(
  act: (input: Input) => Promise<Result>,
  options: Options<Input, Result> = {},
): Action<Input, Result> {
  return useMutation({
    mutationFn: (input: Input) => act(input),
    async onSuccess(result, input) {
      await refresh(...(options.refresh ?? []));
      options.onSuccess?.(result, input);
    },
    onError(error) {
      if (!options.inlineError) toastError(messageOf(error));
    },
  });
}
