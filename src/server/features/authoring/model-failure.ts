import { WriterError } from '../../engine/writer/writer.ts';
import { AppError } from '../../platform/errors.ts';

/** Lets a writer's failure reach the owner in its own words, instead of as an unexpected error. */
export async function explainedToOwner<T>(work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw error instanceof WriterError ? new AppError('model_failed', error.message) : error;
  }
}
