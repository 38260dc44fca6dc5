import type { FastifyRequest } from 'fastify';
import { storable } from '../../../contract/fields.ts';
import { formatBytes } from '../../../contract/limits.ts';
import { AppError } from '../errors/errors.ts';

export interface Upload {
  name: string;
  bytes: Buffer;
  /** The text fields sent before the file. */
  fields: Record<string, string>;
}

function refuse(): never {
  throw new AppError('bad_input', 'Please send a file, as the multipart field "file".');
}

async function receive(request: FastifyRequest): Promise<Upload> {
  const { url, config } = request.routeOptions;
  if (!config.upload) throw new Error(`${url} declares no upload.`);
  const { subject, maxBytes } = config.upload;
  if (!request.isMultipart()) refuse();
  // The library's own error is not thrown for a file that ends just past the limit, which is silently cut instead.
  const options = { limits: { fileSize: maxBytes, files: 1, fields: 10 }, throwFileSizeLimit: false };
  const part = (await request.file(options).catch(refuse)) ?? refuse();
  const bytes = await part.toBuffer().catch(refuse);
  if (part.file.truncated)
    throw new AppError('past_limit', `${subject} can have at most ${formatBytes(maxBytes)}.`);

  const fields = Object.entries(part.fields).flatMap(([name, field]) =>
    field && 'value' in field ? [[name, storable(String(field.value))]] : [],
  );
  const upload: Upload = { name: storable(part.filename ?? ''), bytes, fields: Object.fromEntries(fields) };
  if (upload.fields.publicId) await request.nameSite(upload.fields.publicId);
  return upload;
}

const received = new WeakMap<FastifyRequest, Promise<Upload>>();

/**
 * The file of a multipart request, within the limit that its route declares. It can be asked for more than once.
 * Read `request.scope` afterwards: a field may name the site.
 */
export function readUpload(request: FastifyRequest): Promise<Upload> {
  const upload = received.get(request) ?? receive(request);
  received.set(request, upload);
  return upload;
}
