import { dot, meanOf, toUnit } from '../../models/vectors.ts';
import { contentTerms } from '../../text/words.ts';
import type { Name } from './names.ts';
import { centred, profilesOf } from './profiles.ts';

/** All plain text. */
export interface Groupable {
  question: string;
  text: string;
  tags: string[];
  /** The position, among the site's sections, of the one that it is in. */
  section?: number;
}

/** The positions of the FAQs that would go into a new section, or into one that the site has. */
export interface Group {
  name: string;
  section?: number;
  members: number[];
}

/** Unit vectors, in the order of the FAQs and of the names. */
export interface Meanings {
  questions: Float32Array[];
  names: Float32Array[];
}

interface Seed extends Group {
  centre: Float32Array;
}

interface Candidate extends Name {
  /** How well each member would fit. */
  fits: number[];
}

/** Added to how alike a name's FAQs are: the owner's word for them counts for more than their wording. */
const TRUST: Record<Name['origin'], number> = { keyword: 0.3, topic: 0.1, phrase: 0 };
/** A name for more of the FAQs than this is the site's subject, not a section's. */
const LARGEST_SHARE: Record<Name['origin'], number> = { keyword: 0.8, topic: 0.5, phrase: 0.4 };
const LEAST_FIT = 0.1;
/** How close to a section an FAQ must be that doesn't bear its name. */
const RELATED = 0.15;
/** About how close a question is in meaning to a fair name for it, and how much a better or worse one counts. */
const APTNESS = { usual: 0.3, weight: 0.7 };
const MOST_SECTIONS = 30;

function centreOf(profiles: Float32Array[], members: number[]): Float32Array {
  return toUnit(meanOf(members.map((index) => profiles[index] as Float32Array)));
}

/** How much each member is like the others. */
function likeness(members: number[], profiles: Float32Array[]): number[] {
  const own = members.map((index) => profiles[index] as Float32Array);
  const sum = meanOf(own).map((value) => value * own.length);
  const square = dot(sum, sum);
  // Centring pushes any two FAQs apart, and noticeably so where there are few.
  const pushed = Math.sqrt(own.length - 1) / (profiles.length - 1);
  // The cosine with the sum of the others: with its own share in it, any small group would look close.
  return own.map((profile) => {
    const [along, self] = [dot(profile, sum), dot(profile, profile)];
    return (along - self) / Math.sqrt(Math.max(1, square - 2 * along + self)) + pushed;
  });
}

function toCandidates(names: Name[], profiles: Float32Array[], meanings: Meanings | undefined): Candidate[] {
  const [asked, called] = [centred(meanings?.questions ?? []), centred(meanings?.names ?? [])];
  return names.flatMap((name, place) => {
    const { members, origin } = name;
    if (members.length > Math.max(3, profiles.length * LARGEST_SHARE[origin])) return [];
    const fits = likeness(members, profiles).map((alike, at) => {
      const [question, label] = [asked[members[at] ?? -1], called[place]];
      const aptness = question && label && origin !== 'keyword' ? dot(question, label) - APTNESS.usual : 0;
      return alike + TRUST[origin] + aptness * APTNESS.weight;
    });
    return { ...name, fits };
  });
}

/** Adds to the seeds, each time the name whose FAQs it would suit best compared with the sections so far. */
function addSeeds(seeds: Seed[], all: Candidate[], profiles: Float32Array[], open: Set<number>): void {
  const most = Math.min(MOST_SECTIONS, Math.ceil(Math.sqrt(open.size) * 1.2)) + seeds.length;
  const smallest = open.size < 50 ? 2 : 3;
  const best = profiles.map((profile) =>
    Math.max(LEAST_FIT, ...seeds.map(({ centre }) => dot(profile, centre))),
  );
  const named = new Set(seeds.flatMap(({ members }) => members));
  const isFree = (index: number): boolean => open.has(index) && !named.has(index);
  const gainOf = ({ members, fits }: Candidate): number =>
    members.reduce(
      (sum, index, at) => sum + (isFree(index) ? Math.max(0, (fits[at] ?? 0) - (best[index] ?? 0)) : 0),
      0,
    );

  let candidates = all;
  while (seeds.length < most) {
    const taken = new Set(seeds.map(({ name }) => keyOf(name)));
    candidates = candidates.filter(
      ({ name, members }) =>
        !taken.has(keyOf(name)) && members.filter(isFree).length >= Math.max(smallest, members.length / 2),
    );
    const gains = candidates.map(gainOf);
    const winner = candidates[gains.indexOf(Math.max(LEAST_FIT, ...gains))];
    if (!winner) return;
    const centre = centreOf(profiles, winner.members);
    seeds.push({ name: winner.name, members: winner.members, centre });
    for (const index of winner.members) named.add(index);
    for (const index of open)
      best[index] = Math.max(best[index] ?? 0, dot(profiles[index] as Float32Array, centre));
  }
}

function keyOf(name: string): string {
  return contentTerms(name).join(' ') || name.toLowerCase();
}

/** A section that the site has draws the FAQs like those in it, and those that bear its name. */
function seedsOf(sections: string[], faqs: Groupable[], names: Name[], profiles: Float32Array[]): Seed[] {
  const asked = sections.length > 0 ? faqs.map(({ question }) => new Set(contentTerms(question))) : [];
  return sections.flatMap((name, section) => {
    const [terms, key] = [contentTerms(name), keyOf(name)];
    const bearers = new Set(names.flatMap((other) => (keyOf(other.name) === key ? other.members : [])));
    const bears = (index: number): boolean =>
      bearers.has(index) || (terms.length > 0 && terms.every((term) => asked[index]?.has(term)));
    const members = faqs.flatMap((faq, index) =>
      (faq.section ?? (bears(index) && section)) === section ? index : [],
    );
    return members.length > 0 ? { name, section, members, centre: centreOf(profiles, members) } : [];
  });
}

/**
 * Groups the FAQs that have no section, the largest group first. Names come before groups, so that each group has a
 * name that is true of it; the other FAQs then join the group that they are most like, or none.
 */
export function groupFaqs(
  faqs: Groupable[],
  sections: string[],
  names: Name[],
  meanings?: Meanings,
): Group[] {
  const profiles = profilesOf(faqs, meanings?.questions);
  const open = new Set(faqs.flatMap(({ section }, index) => (section === undefined ? index : [])));
  const seeds = seedsOf(sections, faqs, names, profiles);
  addSeeds(seeds, toCandidates(names, profiles, meanings), profiles, open);

  const groups = seeds.map(({ centre, members, ...group }) => ({
    centre,
    bearers: new Set(members),
    group: { ...group, members: [] as number[] },
  }));
  for (const index of open) {
    const borne = groups.filter(({ bearers }) => bearers.has(index));
    const choices = borne.length > 0 ? borne : groups;
    const closeness = choices.map(({ centre }) => dot(profiles[index] as Float32Array, centre));
    const least = borne.length > 0 ? -1 : RELATED;
    choices[closeness.indexOf(Math.max(least, ...closeness))]?.group.members.push(index);
  }
  return groups
    .map(({ group }) => group)
    .filter(({ section, members }) => members.length >= (section === undefined ? 2 : 1))
    .sort((a, b) => b.members.length - a.members.length);
}
