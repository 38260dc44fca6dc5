const MAX_CANDIDATES = 50;

/** The schema of an object, as endpoints that enforce one want it. */
export function strictObject(properties: Record<string, unknown>): Record<string, unknown> {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

/** The same schema with `anyOf` for each list of types, which LM Studio refuses or always answers with null. */
export function withoutTypeLists(schema: Record<string, unknown>): Record<string, unknown> {
  return JSON.parse(JSON.stringify(schema), (_key, value) =>
    Array.isArray(value?.type)
      ? { anyOf: value.type.map((type: string) => (type === 'null' ? { type } : { ...value, type })) }
      : value,
  );
}

/** The JSON objects and lists in a text, outermost only. */
export function* jsonValuesIn(text: string): Generator<object> {
  const opening = /\{\s*"|\[\s*(?:[{["\]]|[\w.-]+\s*,)/g;
  for (let tries = 0; tries < MAX_CANDIDATES; tries++) {
    const start = opening.exec(text)?.index;
    const end = start === undefined ? undefined : closingOf(text, start);
    // What lies inside an unclosed value is part of a reply that was cut off.
    if (end === undefined) return;
    opening.lastIndex = end;
    const value = parseLeniently(text.slice(start, end));
    if (value) yield value;
  }
}

const STRING = /"(?:[^"\\]|\\.)*"/gs;
const STRING_OR_BRACKET = new RegExp(`${STRING.source}|[[\\]{}]`, 'gs');
const STRING_OR_TRAILING_COMMA = new RegExp(`${STRING.source}|,(?=\\s*[\\]}])`, 'gs');

function closingOf(text: string, start: number): number | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(STRING_OR_BRACKET)) {
    if (token === '{' || token === '[') depth++;
    else if ((token === '}' || token === ']') && --depth === 0) return start + index + 1;
  }
  return undefined;
}

/** Forgives the two slips that small models make most: trailing commas, and raw line breaks in strings. */
function parseLeniently(json: string): object | undefined {
  const repaired = json.replace(STRING_OR_TRAILING_COMMA, (token) =>
    token === ',' ? '' : token.replaceAll('\n', '\\n').replace(/[\r\t]/g, ' '),
  );
  try {
    return JSON.parse(repaired);
  } catch {
    return undefined;
  }
}
