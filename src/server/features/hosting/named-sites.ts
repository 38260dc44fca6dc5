import type { FastifyRequest } from 'fastify';

function publicIdIn(part: unknown): string[] {
  const { publicId } = Object(part);
  return typeof publicId === 'string' && publicId ? [publicId] : [];
}

/**
 * The sites that a visitor's request is about, wherever it names them. Call it after validation, which drops a
 * `publicId` that the route does not take. In a part without a schema, one means nothing.
 */
export async function sitesNamedBy(request: FastifyRequest): Promise<string[]> {
  const { config, schema } = request.routeOptions;
  const parts = [
    { publicId: await config.siteOf?.(request) },
    request.params,
    schema?.querystring && request.query,
    schema?.body && request.body,
  ];
  return [...new Set(parts.flatMap(publicIdIn))];
}
