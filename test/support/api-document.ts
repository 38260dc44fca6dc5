import type { TestAskwell } from './askwell.ts';
import { ok } from './client.ts';

export interface Schema {
  type?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  enum?: unknown[];
  minimum?: number;
}

export function alternatives(schema: Schema) {
  return schema.anyOf ?? schema.oneOf ?? schema.allOf;
}

/** Every route that the server has, with what its OpenAPI document says about it. */
export async function describeRoutes(askwell: TestAskwell) {
  const { paths } = await ok(askwell.visitor().get('/api/openapi.json'));
  const json = (part): Schema | undefined => part?.content?.['application/json']?.schema;

  return askwell.routes.map(({ method, url, permission }) => {
    const operation = paths[url.replace(/:(\w+)/g, '{$1}').replace('*', '{*}')]?.[method.toLowerCase()];
    function parameters(place: string): Schema {
      const found = (operation?.parameters ?? []).filter((parameter) => parameter.in === place);
      return {
        type: 'object',
        properties: Object.fromEntries(found.map(({ name, schema }) => [name, schema])),
        required: found.filter(({ required }) => required).map(({ name }) => name),
      };
    }
    return {
      name: `${method} ${url}`,
      method,
      url,
      permission,
      summary: operation?.summary as string | undefined,
      params: parameters('path'),
      query: parameters('query'),
      body: json(operation?.requestBody),
      replies: Object.entries(operation?.responses ?? {}).map(([status, reply]) => ({
        status,
        schema: json(reply),
      })),
    };
  });
}
export type Route = Awaited<ReturnType<typeof describeRoutes>>[number];
