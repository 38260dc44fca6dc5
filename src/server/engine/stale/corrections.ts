import { gatherEvidence, isBacked } from '../facts/evidence.ts';
import { readProse } from '../facts/prose.ts';
import { readStatements } from '../facts/statements.ts';
import { collapseSpace } from '../reading/plain-text.ts';
import type { Fact } from '../text/values/fact.ts';
import { findFacts } from '../text/values/find-facts.ts';
import { findValues, type ValueKind } from '../text/values/kinds.ts';
import { keyOf } from '../text/wording.ts';

/** A value that means the same wherever it stands, as a price or a date does not. */
export interface Detail {
  kind: ValueKind;
  text: string;
}

const KINDS: ValueKind[] = ['phone', 'email', 'address', 'hours'];

interface Said {
  words: string;
  /** Those of each sentence or row. */
  facts: Fact[][];
}

function read(html: string): Said {
  const prose = readProse(html);
  return { words: ` ${keyOf(prose.text)} `, facts: readStatements(prose).map(({ facts }) => facts) };
}

function states({ words, facts }: Said, { kind, text }: Detail): boolean {
  if (kind === 'address') return words.includes(` ${keyOf(text)} `);
  const wanted = findFacts(text);
  return (
    wanted.length > 0 &&
    facts.some((stated) => {
      const evidence = gatherEvidence(stated);
      return wanted.every((fact) => isBacked(fact, evidence));
    })
  );
}

/** An address counts by its street and by its postcode, since other texts give it in part or on several lines. */
function detailsIn(html: string): Detail[] {
  return readProse(html)
    .text.split('\n')
    .flatMap(findValues)
    .filter(({ kind }) => KINDS.includes(kind))
    .flatMap(({ kind, text }) =>
      (kind === 'address'
        ? text.split(',').filter((part) => /\d/.test(part) && keyOf(part).includes(' '))
        : [text]
      ).map((part) => ({ kind, text: collapseSpace(part) })),
    );
}

/** The details that a text no longer gives, where it gives a new one of the kind. One that was only dropped may still be true. */
export function findCorrected(before: string, after: string): Detail[] {
  const [old, now] = [before, after].map(withoutContactLinks) as [string, string];
  const [saidBefore, saidNow] = [read(old), read(now)];
  const added = detailsIn(now).filter((detail) => !states(saidBefore, detail));
  return detailsIn(old).filter(
    (detail) => !states(saidNow, detail) && added.some(({ kind }) => kind === detail.kind),
  );
}

/** Keeps the words of the links that dial or write. Editing those words leaves the link's address as it was. */
export function withoutContactLinks(html: string): string {
  return html.replace(/<a href="(?:tel|sms|mailto):[^>]*>(.*?)<\/a>/gis, '$1');
}

/** `link`: only as the address of a link. */
export type Stated = 'words' | 'link' | 'no';

/** For each detail, how the HTML gives it, in whatever spelling. */
export function findStated(html: string, details: Detail[]): Stated[] {
  const [all, words] = [read(html), read(withoutContactLinks(html))];
  return details.map((detail) => (states(words, detail) ? 'words' : states(all, detail) ? 'link' : 'no'));
}
