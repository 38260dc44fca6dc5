import { formatBytes, LIMITS } from '../../../contract/limits.ts';
import { AppError } from '../../platform/errors.ts';

export function unreadable(message: string): AppError {
  return new AppError('unreadable', message);
}

export function damaged(kind: string): AppError {
  return unreadable(`This ${kind} is damaged and cannot be read. Please save it again.`);
}

export function passwordProtected(): AppError {
  return unreadable('This file is encrypted with a password. Please save a copy without one.');
}

export function nestedTooDeeply(): AppError {
  return new AppError('past_limit', `Content can be nested at most ${LIMITS.htmlDepth} levels deep.`);
}

export function tooMuchText(): AppError {
  return new AppError(
    'past_limit',
    `A card can have at most ${formatBytes(LIMITS.cardBytes)} of text. Please split this into smaller parts.`,
  );
}
