import type { FastifyRequest } from 'fastify';
import { storable } from '../../../contract/fields.ts';
import { formatBytes } from '../../../contract/limits.ts';
import { AppError, errorCode } from '../errors.ts';

export interface Upload {
  name: string;
  bytes: Buffer;
  /** The text fields sent before the file. */
  fields: Record<string, string>;
}

/** Reads the file of a multipart request. `subject` names it in a refusal, as in "An image". */
export async function readUpload(
  request: FastifyRequest,
  subject: string,
  maxBytes: number,
): Promise<Upload> {
  const missing = new AppError('bad_input', 'Please send a file, as the multipart field "file".');
  if (!request.isMultipart()) throw missing;
  try {
    const file = await request.file({ limits: { fileSize: maxBytes, files: 1, fields: 10 } });
    if (!file) throw missing;
    const bytes = await file.toBuffer();
    const fields = Object.entries(file.fields).flatMap(([name, field]) =>
      field && 'value' in field ? [[name, storable(String(field.value))]] : [],
    );
    return { name: storable(file.filename), bytes, fields: Object.fromEntries(fields) };
  } catch (error) {
    if (errorCode(error) !== 'FST_REQ_FILE_TOO_LARGE') throw missing;
    throw new AppError('past_limit', `${subject} can have at most ${formatBytes(maxBytes)}.`);
  }
}
