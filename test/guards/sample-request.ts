import { alternatives, type Route, type Schema } from '../support/api-document.ts';

const ID_FIELD = /^ids?$|[a-z]Ids?$/;

export interface Values {
  /** For every field that names a row. */
  id: string | number;
  /** For fields by name, where plain text would not do. Optional ones are sent only if they take the id. */
  named: Record<string, unknown>;
  /** Optional fields to send as well: with the given value, or else with a sample. */
  optional?: Record<string, unknown>;
}

function typeOf({ type }: Schema): string {
  return type === 'string' ? type : 'number';
}

function idSchemas(schema: Schema | undefined, name = ''): Schema[] {
  if (!schema || name === 'publicId') return [];
  const choices = alternatives(schema);
  if (choices) return idSchemas(choices[0], name);
  if (schema.items) return idSchemas(schema.items, name);
  if (schema.properties)
    return Object.entries(schema.properties).flatMap(([name, part]) => idSchemas(part, name));
  return ID_FIELD.test(name) ? [schema] : [];
}

/** The types of the ids that a route takes, as `typeof` names them. */
export function idTypes(...parts: (Schema | undefined)[]): string[] {
  return parts.flatMap((part) => idSchemas(part)).map(typeOf);
}

/** The names of a schema's fields, at any depth. */
export function fieldNames(schema: Schema | undefined): string[] {
  if (!schema) return [];
  const fields = schema.properties ?? {};
  const parts = [...Object.values(fields), schema.items, ...(alternatives(schema) ?? [])];
  return [...new Set([...Object.keys(fields), ...parts.flatMap(fieldNames)])];
}

function sample(schema: Schema, values: Values, name = ''): unknown {
  const choices = alternatives(schema);
  if (name in values.named) return values.named[name];
  if (values.optional?.[name] !== undefined) return values.optional[name];
  if (choices) return sample(choices[0], values, name);
  if (schema.items) return [sample(schema.items, values, name)];
  if (schema.type === 'object') {
    const sent = Object.entries(schema.properties ?? {}).filter(
      ([name, part]) =>
        schema.required?.includes(name) ||
        name in (values.optional ?? {}) ||
        idSchemas(part, name).some((id) => typeOf(id) === typeof values.id),
    );
    return Object.fromEntries(sent.map(([name, part]) => [name, sample(part, values, name)]));
  }
  if (ID_FIELD.test(name)) {
    if (schema.type === 'string') return String(values.id);
    return typeof values.id === 'number' ? values.id : 10_000_000;
  }
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'boolean') return true;
  return schema.type === 'string' ? 'some sample text' : Math.max(1, schema.minimum ?? 1);
}

/** The arguments for `client.call` that make a valid request to the route, built from its schemas. */
export function sampleRequest(route: Route, values: Values, moreQuery = {}): [string, string, unknown] {
  const params = sample(route.params, values) as Record<string, string>;
  const path = route.url.replace(/:(\w+)/g, (_, name) => encodeURIComponent(params[name]));
  const query = new URLSearchParams({ ...(sample(route.query, values) as object), ...moreQuery });
  return [route.method, `${path}?${query}`, route.body && sample(route.body, values)];
}
