import { z } from 'zod';
import { AppError } from '../errors/errors.ts';
import { inBatches } from '../time/batches.ts';

type RawIssue = z.core.$ZodRawIssue;

/** Words for the checks that bring no message of their own. */
function describe(issue: RawIssue): string {
  const field = issue.path?.findLast((part) => typeof part === 'string');
  const whole = issue.path?.length ? 'Each entry' : 'The request';
  const subject = field ? `"${field}"` : whole;
  if (issue.input === undefined && issue.code === 'invalid_type') return `${subject} is missing.`;
  switch (issue.code) {
    case 'invalid_type':
      return `${subject} must be ${/^[aeiou]/.test(issue.expected) ? 'an' : 'a'} ${issue.expected}.`;
    case 'invalid_value':
      return `${subject} must be one of: ${issue.values.join(', ')}.`;
    case 'too_big':
      return `${subject} is too large: the most is ${issue.maximum}.`;
    case 'too_small':
      return issue.origin === 'number'
        ? `${subject} must be at least ${issue.minimum}.`
        : `${subject} is empty.`;
    default:
      return `${subject} is not valid.`;
  }
}

const FIRST_PROBLEM: z.core.ParseContextInternal<z.core.$ZodIssue> = { error: describe, abortEarly: true };

/** Parses input, or refuses it with the first problem, naming the entry if it is in a list. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  firstEntry = 1,
): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  // Only now with options, which slow every parse down.
  const [issue] = schema.safeParse(input, FIRST_PROBLEM).error?.issues ?? [];
  const entry = issue?.path.slice(0, -1).find((part) => typeof part === 'number');
  const pastLimit = issue?.code === 'custom' && issue.params?.limit === true;
  throw new AppError(
    pastLimit ? 'past_limit' : 'bad_input',
    `${entry === undefined ? '' : `Entry ${entry + firstEntry}: `}${issue?.message}`,
  );
}

/** As `parseInput` for a list, but lets other requests run in between: 10,000 FAQs take a tenth of a second. */
export async function parseEntries<Entry extends z.ZodType>(
  entry: Entry,
  inputs: unknown[],
): Promise<z.output<Entry>[]> {
  const list = z.array(entry);
  const parsed: z.output<Entry>[] = [];
  for await (const batch of inBatches(inputs)) parsed.push(...parseInput(list, batch, parsed.length + 1));
  return parsed;
}

/** The check of one part of a request, in the form that Fastify takes. */
export function validatorFor(schema: z.ZodType): (input: unknown) => { value: unknown } | { error: Error } {
  return (input) => {
    try {
      // A call whose fields are all optional may come without a body.
      return { value: parseInput(schema, input ?? {}) };
    } catch (error) {
      return { error: error as Error };
    }
  };
}
