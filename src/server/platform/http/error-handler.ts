import type { FastifyReply, FastifyRequest } from 'fastify';
import { formatBytes, LIMITS } from '../../../contract/limits.ts';
import { AppError, errorCode } from '../errors/errors.ts';
import { explainError } from '../errors/explain-error.ts';

/** A refused body up to this size is read to its end, and dropped. */
const DRAINED_BYTES = 5 * LIMITS.requestBytes;

function explain(error: unknown, request: FastifyRequest): AppError {
  const code = errorCode(error);
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return new AppError(
      'past_limit',
      `This request can have at most ${formatBytes(request.routeOptions.bodyLimit)}.`,
    );
  }
  if (code.startsWith('FST_ERR_CTP_')) {
    return new AppError('bad_input', 'The request body must be valid JSON, sent as application/json.');
  }
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  if (!(error instanceof AppError) && status < 500) {
    return new AppError(
      'bad_input',
      'The request could not be understood. Please check its address and headers.',
    );
  }
  return explainError(error);
}

export function handleError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, code, message, retryAfterSeconds } = explain(error, request);
  if (status >= 500) request.log.error({ err: error, route: request.routeOptions.url }, 'request failed');
  if (status === 401 && request.headers.authorization?.match(/^Bearer /i))
    reply.header('www-authenticate', 'Bearer error="invalid_token"');
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  // Fastify would hang up, and a caller that is still sending would see a broken connection instead of the message.
  if (code === 'past_limit' && Number(request.headers['content-length']) <= DRAINED_BYTES)
    reply.removeHeader('connection');
  reply.status(status).type('application/json').send({ code, message });
}
