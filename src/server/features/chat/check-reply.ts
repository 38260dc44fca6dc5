import { findObjection } from '../../engine/answering/chat/check.ts';
import type { ReplyRequest } from '../../engine/answering/chat/write-reply.ts';
import { WriterError } from '../../engine/llm/writer-error.ts';
import { errorMessage } from '../../platform/errors.ts';
import { inWorkerIfLarge } from '../../platform/large-text.ts';

export { findObjection };

/** A sentence that cannot be checked, as when all workers are busy, counts as a failure of the model. */
export const checkSentence: ReplyRequest['findObjection'] = (html, source, question) =>
  inWorkerIfLarge(import.meta.url, findObjection, [html, source.html])(html, source, question).catch(
    (error: unknown) => {
      throw new WriterError('service', `Its reply could not be checked: ${errorMessage(error)}`);
    },
  );
