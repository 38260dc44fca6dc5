const STATUS = {
  bad_input: 400,
  signed_out: 401,
  wrong_credentials: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  already_done: 409,
  past_limit: 413,
  key_reused: 422,
  doubted: 422,
  unreadable: 422,
  rate_limited: 429,
  internal: 500,
  model_failed: 502,
  unavailable: 503,
  storage_full: 507,
} as const;
export type ErrorCode = keyof typeof STATUS;

/** A refusal or failure in words that an owner understands. It reaches the caller as `{code, message}`. */
export class AppError extends Error {
  readonly code: ErrorCode;
  readonly status: number;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: ErrorCode, message: string, retryAfterSeconds?: number) {
    super(message);
    this.code = code;
    this.status = STATUS[code];
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** A problem that whoever runs the `askwell` command can fix. It is printed without a stack trace. */
export class OperatorError extends Error {}

/** The `code` that Node and the database drivers put on their errors. */
export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function errorMessage(error: unknown): string {
  return (error instanceof Error && error.message) || errorCode(error) || String(error);
}
