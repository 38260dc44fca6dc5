import { formatBytes, LIMITS } from '../../../contract/limits.ts';
import { AppError } from '../../platform/errors/errors.ts';

/** Why a file or page cannot be read, in words that an owner understands. */
export class Refusal extends AppError {}

export function unreadable(message: string): Refusal {
  return new Refusal('unreadable', message);
}

export function damaged(kind: string): Refusal {
  return unreadable(`This ${kind} is damaged and cannot be read. Please save it again.`);
}

export function passwordProtected(): Refusal {
  return unreadable('This file is encrypted with a password. Please save a copy without one.');
}

export function nestedTooDeeply(): Refusal {
  return new Refusal('past_limit', `Content can be nested at most ${LIMITS.htmlDepth} levels deep.`);
}

export function tooMuchText(): Refusal {
  return new Refusal(
    'past_limit',
    `A card can have at most ${formatBytes(LIMITS.cardBytes)} of text. Please split this into smaller parts.`,
  );
}
