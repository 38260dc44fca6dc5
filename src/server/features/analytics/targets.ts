import type { Deps } from '../../platform/wiring/deps.ts';
import { streamVisibleFaqs } from '../faqs/faqs.service.ts';
import type { Site } from '../sites/sites.service.ts';
import { createVersionCache } from '../sites/version-cache.service.ts';
import { linksIn } from './links.service.ts';

/** What a visitor can click on a site. */
export interface Targets {
  /** Every visible FAQ, with the links in its answer. */
  faqs: Map<number, string[]>;
  keywords: Set<string>;
}

const CACHE_BYTES = 4 * 1024 * 1024;
/** A link is part of a key, and PostgreSQL indexes no more than 2,700 bytes. */
const LINK_BYTES = 2500;

function sizeOf({ faqs, keywords }: Targets): number {
  return 100 * (faqs.size + keywords.size) + [...faqs.values()].join().length;
}

async function loadTargets(deps: Deps, site: Site): Promise<Targets> {
  const targets: Targets = { faqs: new Map(), keywords: new Set() };
  for await (const faqs of await streamVisibleFaqs(deps, site.scope)) {
    for (const { id, answer, tags } of faqs) {
      const links = linksIn(answer).filter((link) => Buffer.byteLength(link) <= LINK_BYTES);
      // A copy, because a slice of the answer would keep all of it in memory.
      targets.faqs.set(id, links.length > 0 ? structuredClone(links) : links);
      for (const tag of tags) targets.keywords.add(tag);
    }
  }
  return targets;
}

export function createTargets(deps: Deps): (site: Site) => Promise<Targets> {
  const cache = createVersionCache(CACHE_BYTES, sizeOf);
  return (site) => cache.get(site, 'targets', () => loadTargets(deps, site));
}
