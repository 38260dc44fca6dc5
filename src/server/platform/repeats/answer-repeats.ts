import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../../contract/limits.ts';
import type { Caller } from '../access/caller.ts';
import type { SiteScope } from '../access/scope.ts';
import { derive, harden } from '../access/sealed.ts';
import { AppError } from '../errors/errors.ts';
import type { App } from '../http/app.ts';
import { readLargeUpload, readUpload } from '../http/uploads.ts';
import type { Deps } from '../wiring/deps.ts';
import { attempts } from './note-write.ts';
import { claimKey, type HeldKey, type KeyedRequest } from './request-keys.ts';

const KEY_CHARS = 255;

async function describe(reply: FastifyReply, { userId }: Caller, key: string): Promise<KeyedRequest> {
  const { request } = reply;
  const { url, body, routeOptions } = request;
  const takes = routeOptions.config.upload;
  // The same form has other bytes each time it is sent, so its parts are compared.
  const upload =
    takes && request.isMultipart() && (await (takes.isLarge ? readLargeUpload(reply) : readUpload(request)));
  const siteId = routeOptions.config.permission === 'account' ? null : (request.member?.scope.siteId ?? null);
  const id = derive(key, 'id', userId, siteId ?? '').toString('base64url');
  const content = upload
    ? [upload.name, JSON.stringify(upload.fields), 'bytes' in upload ? upload.bytes : upload.hash]
    : [JSON.stringify(body ?? {})];
  const hash = derive(key, 'request', id, url, ...content);
  const hasPassword = !Array.isArray(body) && Object.keys(body ?? {}).some((name) => /password/i.test(name));
  const fingerprint = (hasPassword ? await harden(hash, id) : hash).toString('base64url');
  return { id, userId, siteId, fingerprint, secret: derive(key, 'reply', id) };
}

/** Gives the whole reply if it is small enough to keep, and otherwise a stream of all of it. */
async function gather(stream: Readable): Promise<Buffer | Readable> {
  const rest: AsyncIterableIterator<Buffer> = stream[Symbol.asyncIterator]();
  const chunks: Buffer[] = [];
  for (let size = 0; size <= LIMITS.keptReplyBytes; ) {
    const { done, value } = await rest.next();
    if (done) return Buffer.concat(chunks);
    chunks.push(value);
    size += value.length;
  }
  async function* all(): AsyncGenerator<Buffer> {
    yield* chunks;
    yield* rest;
  }
  return Readable.from(all(), { objectMode: false });
}

function writersOf({ caller, member }: FastifyRequest): (Caller | SiteScope)[] {
  return [caller ?? [], member?.scope ?? []].flat();
}

/** A signed-in caller's POST that repeats an `Idempotency-Key` changes nothing, and gets the first reply. */
export function answerRepeats(app: App, deps: Deps): void {
  const held = new WeakMap<FastifyRequest, HeldKey>();

  async function claim(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const key = request.headers['idempotency-key'];
    if (key === undefined || !request.caller) return;
    if (typeof key !== 'string' || key === '' || key.length > KEY_CHARS)
      throw new AppError('bad_input', `An Idempotency-Key must have 1 to ${KEY_CHARS} characters.`);

    const claimed = await claimKey(deps, await describe(reply, request.caller, key));
    if ('body' in claimed) {
      return reply
        .status(claimed.status)
        .type('application/json; charset=utf-8')
        .header('idempotent-replayed', 'true')
        .send(claimed.body);
    }
    held.set(request, claimed);
    for (const writer of writersOf(request)) attempts.set(writer, claimed);
  }

  async function keepReply(request: FastifyRequest, reply: FastifyReply, given: unknown): Promise<unknown> {
    const key = held.get(request);
    if (!key) return given;
    const payload = given instanceof Readable ? await gather(given) : given;
    held.delete(request);
    for (const writer of writersOf(request)) attempts.delete(writer);

    const status = reply.statusCode;
    const body = typeof payload === 'string' ? Buffer.from(payload) : (payload ?? Buffer.alloc(0));
    const worthKeeping = status < 400 && Buffer.isBuffer(body) && body.length <= LIMITS.keptReplyBytes;
    // The write has happened, so its caller must hear of it whether or not the reply can be kept.
    await key
      .release(worthKeeping ? { status, body } : undefined)
      .catch((err: unknown) => deps.log.warn({ err }, 'could not keep a reply for repeats'));
    return payload;
  }

  app.addHook('onRoute', (route) => {
    const permission = route.config?.permission;
    if (route.method !== 'POST' || permission === 'public' || permission === 'anyone') return;
    route.preHandler = [route.preHandler ?? [], claim].flat();
    route.onSend = [route.onSend ?? [], keepReply].flat();
  });
}
