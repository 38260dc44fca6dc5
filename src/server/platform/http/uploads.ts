import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { finished, pipeline } from 'node:stream/promises';
import type { MultipartFile } from '@fastify/multipart';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { storable } from '../../../contract/fields.ts';
import { formatBytes } from '../../../contract/limits.ts';
import { AppError, errorCode } from '../errors/errors.ts';
import { createTemporaryFile } from '../files/temporary.ts';

interface Form {
  name: string;
  /** The text fields sent before the file. */
  fields: Record<string, string>;
}

export interface Upload extends Form {
  bytes: Buffer;
}

export interface LargeUpload extends Form {
  /** A file that lasts until the reply has been sent. */
  path: string;
  hash: Buffer;
}

function refuse(): never {
  throw new AppError('bad_input', 'Please send a file, as the multipart field "file".');
}

async function receive<T>(
  request: FastifyRequest,
  take: (part: MultipartFile) => Promise<T>,
): Promise<Form & T> {
  const { url, config } = request.routeOptions;
  if (!config.upload) throw new Error(`${url} declares no upload.`);
  const { subject, maxBytes } = config.upload;
  if (!request.isMultipart()) refuse();
  // The library's own error is not thrown for a file that ends just past the limit, which is silently cut instead.
  const options = { limits: { fileSize: maxBytes, files: 1, fields: 10 }, throwFileSizeLimit: false };
  const part = (await request.file(options).catch(refuse)) ?? refuse();
  const taken = await take(part).catch((error) =>
    errorCode(error) === 'ENOSPC' ? Promise.reject(error) : refuse(),
  );
  if (part.file.truncated)
    throw new AppError('past_limit', `${subject} can have at most ${formatBytes(maxBytes)}.`);

  const fields = Object.entries(part.fields).flatMap(([name, field]) =>
    field && 'value' in field ? [[name, storable(String(field.value))]] : [],
  );
  const form: Form = { name: storable(part.filename ?? ''), fields: Object.fromEntries(fields) };
  if (form.fields.publicId) await request.nameSite(form.fields.publicId);
  return { ...form, ...taken };
}

const received = new WeakMap<FastifyRequest, Promise<Upload>>();
const spooled = new WeakMap<FastifyRequest, Promise<LargeUpload>>();

/**
 * The file of a multipart request, within the limit that its route declares. It can be asked for more than once.
 * Read `request.scope` afterwards: a field may name the site.
 */
export function readUpload(request: FastifyRequest): Promise<Upload> {
  const upload =
    received.get(request) ?? receive(request, async (part) => ({ bytes: await part.toBuffer() }));
  received.set(request, upload);
  return upload;
}

async function spool({ request, raw }: FastifyReply): Promise<LargeUpload> {
  const { path, remove } = await createTemporaryFile();
  finished(raw)
    .then(remove, remove)
    .catch((err: unknown) => request.log.warn({ err }, 'an upload stays on the disk'));
  return receive(request, async ({ file }) => {
    const hash = createHash('sha256');
    const written = pipeline(file, createWriteStream(path));
    file.on('data', (chunk) => hash.update(chunk));
    await written;
    return { path, hash: hash.digest() };
  });
}

/** As `readUpload`, on a route whose file `isLarge`. */
export function readLargeUpload(reply: FastifyReply): Promise<LargeUpload> {
  const upload = spooled.get(reply.request) ?? spool(reply);
  spooled.set(reply.request, upload);
  return upload;
}
