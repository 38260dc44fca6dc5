/** The `Idempotency-Key` of each POST that is under way, or of which nobody knows whether it took effect. */
const open = new Map<string, string>();

function describe(path: string, body: unknown): string {
  const parts = body instanceof FormData ? [...body] : body;
  return JSON.stringify([path, parts], (_name, value: unknown) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );
}

// `crypto.randomUUID` is missing where Askwell is reached without HTTPS.
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

export interface RepeatKey {
  headers: Record<string, string>;
  /** Call it once the outcome is known. The same call made after that is a new one. */
  settle(succeeded: boolean): void;
}

/** Gives a double click, or a retry after a lost reply, the key of the first call, so that it is saved once. */
export function repeatKey(method: string, path: string, body: unknown): RepeatKey {
  const call = method === 'POST' ? describe(path, body) : undefined;
  const key = call && (open.get(call) ?? newKey());
  if (call && key) open.set(call, key);
  const earlier = [...open.keys()];
  return {
    headers: key ? { 'idempotency-key': key } : {},
    settle(succeeded) {
      if (call) open.delete(call);
      // This write may have undone an earlier one, which must then run again if asked for. An upload undoes nothing.
      if (succeeded && method !== 'GET' && !(body instanceof FormData))
        for (const other of earlier) open.delete(other);
    },
  };
}
