import { setImmediate } from 'node:timers/promises';
import { formatCount, LIMITS } from '../../../contract/limits.ts';
import { AppError } from '../errors/errors.ts';
import type { App } from './app.ts';

const SLICE_CHARS = 1_000_000;

/** Megabytes of tiny values would hold the server for seconds and fill its heap, so they are counted unparsed. */
async function refuseTooManyValues(json: string): Promise<void> {
  let values = 0;
  let inString = false;
  for (let index = 0; index < json.length; ) {
    for (const end = Math.min(index + SLICE_CHARS, json.length); index < end; index++) {
      const char = json[index];
      if (char === '\\') index++;
      else if (char === '"') inString = !inString;
      else if (!inString && (char === ',' || char === '[' || char === '{')) values++;
    }
    if (values > LIMITS.requestValues) {
      throw new AppError(
        'past_limit',
        `A request can hold at most ${formatCount(LIMITS.requestValues)} values. Please send it in parts.`,
      );
    }
    await setImmediate();
  }
}

/** Beacons send JSON as text/plain, and many programs name a content type on a call without a body. */
export function acceptJsonBodies(app: App): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>(
    ['application/json', 'text/plain'],
    { parseAs: 'string' },
    (request, body, done) => {
      if (body === '') done(null, undefined);
      else if (body.length <= LIMITS.requestValues) parseJson(request, body, done);
      else refuseTooManyValues(body).then(() => parseJson(request, body, done), done);
    },
  );
}
