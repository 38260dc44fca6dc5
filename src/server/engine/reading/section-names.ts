import { storable } from '../../../contract/fields.ts';
import { LIMITS } from '../../../contract/limits.ts';

/** The names of a section and of those around it, outermost first, in the two levels that a site has. */
export function fitSectionNames([first = '', ...inner]: string[]): string[] {
  return [first, inner.join(' / ')]
    .map((name) => storable(name.slice(0, LIMITS.sectionNameChars)).trim())
    .filter(Boolean);
}
