import type { Origin } from './imports.queries.ts';
import type { SiteChanges } from './own-archive/site.ts';

/** What an import did to a site, and so what undoing it takes back. */
export interface Changes {
  addedIds: number[];
  /** `revision` is the FAQ's before the proposal, and `wording` the proposal's `hashOfWording`. */
  proposed: { id: number; revision: number; wording: string }[];
  /** The FAQs whose origin was written, and the origins that this replaced. */
  tracedIds: number[];
  formerOrigins: Origin[];
  sectionIds: string[];
  redirectKeys: string[];
  pictures: string[];
  site?: SiteChanges;
}
