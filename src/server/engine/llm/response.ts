import { tooLarge } from './failures.ts';
import { errorStatus } from './refusals.ts';

/** Each token of a stream comes in an event of some hundred bytes. The text itself is measured when it is read. */
const STREAM_OVERHEAD = 10;
const LINE_FEED = 10;
const BAD_GATEWAY = 502;

interface Failing {
  error?: { code?: unknown } | null;
  choices?: { error?: { code?: unknown } | null; finish_reason?: unknown }[];
}

/** The error that a reply, or one event of a stream, reports although its status was 200. */
export function errorIn(reply: unknown): { status: number; error: object } | undefined {
  const { error: beside, choices } = (reply ?? {}) as Failing;
  const choice = choices?.[0];
  const error = beside || choice?.error;
  if (error) return { status: errorStatus(error.code) ?? BAD_GATEWAY, error };
  if (choice?.finish_reason !== 'error') return undefined;
  return { status: BAD_GATEWAY, error: { message: 'The model failed while it was writing.' } };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function stoppingAt(mostBytes: number, isStream: boolean): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  let lineBytes = 0;
  return new TransformStream({
    transform(chunk, controller) {
      bytes += chunk.length;
      lineBytes = chunk.includes(LINE_FEED) ? 0 : lineBytes + chunk.length;
      if (lineBytes > mostBytes || bytes > mostBytes * (isStream ? STREAM_OVERHEAD : 1))
        throw tooLarge(mostBytes);
      controller.enqueue(chunk);
    },
  });
}

/** A response as the SDK expects it: of bounded size, and with a failure under `error` and in the status. */
export async function tidyResponse(fetched: Response, mostBytes: number): Promise<Response> {
  const { ok, status, body } = fetched;
  const headers = [...fetched.headers];
  const isStream = ok && /text\/event-stream/.test(fetched.headers.get('content-type') ?? '');
  const bounded = body?.pipeThrough(stoppingAt(mostBytes, isStream));
  if (isStream || !bounded) return new Response(bounded, { status, headers });

  const text = await new Response(bounded).text();
  // Google wraps its errors in a list.
  const [value] = [parsed(text)].flat();
  const reported = errorIn(value);
  if (ok && !reported) return new Response(text, { status, headers });
  // Some servers put the reason at the top of the body.
  const error = reported?.error ?? value;
  return new Response(error ? JSON.stringify({ error }) : text, {
    status: ok ? reported?.status : status,
    headers,
  });
}
