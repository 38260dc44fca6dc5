import type { CalloutKind } from '../../../../contract/formatting.ts';

/** What Docusaurus, MkDocs, GitBook and the help desks call each kind. */
const NAMES: Record<CalloutKind, string> = {
  note: 'note info information important abstract summary tldr todo question help faq example quote cite seealso secondary',
  tip: 'tip hint success check done',
  warning: 'warning warn caution attention danger error failure fail missing bug',
};

const KINDS = new Map(
  (Object.keys(NAMES) as CalloutKind[]).flatMap((kind) => NAMES[kind].split(' ').map((name) => [name, kind])),
);

export function calloutKindOf(name: string): CalloutKind | undefined {
  return KINDS.get(name.toLowerCase());
}
