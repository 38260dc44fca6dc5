import { slug as slugField, storable } from '../../../contract/fields.ts';
import { RESERVED_SLUGS } from '../../../contract/site-addresses.ts';
import { toSlug } from '../../../contract/slugs.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { listTakenSlugs } from '../faqs/addresses.service.ts';

/** One line of at most so many characters. */
export function cutTo(maxChars: number, text: string): string {
  const line = storable(text).replace(/\s+/g, ' ').trim();
  return line.length <= maxChars ? line : `${storable(line.slice(0, maxChars - 1)).trimEnd()}…`;
}

/** Each of the slugs, or none where it is taken, so that one is made from the title. */
export async function keepFreeSlugs(
  deps: Deps,
  scope: SiteScope,
  given: string[],
): Promise<(string | undefined)[]> {
  const wanted = given.map((slug) => slugField.safeParse(slug).data ?? toSlug(slug));
  const taken = new Set(['', ...RESERVED_SLUGS, ...(await listTakenSlugs(deps, scope, wanted))]);
  return wanted.map((slug) => {
    if (taken.has(slug)) return undefined;
    taken.add(slug);
    return slug;
  });
}
