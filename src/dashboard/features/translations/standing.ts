import type { Language } from '../../../contract/appearance.ts';
import type { TextKind, TextStanding, TranslationStanding } from '../../../contract/translations.ts';

export const STATES = {
  missing: 'Missing',
  outdated: 'Outdated',
  review: 'To review',
  published: 'Published',
} as const;
export type State = keyof typeof STATES;

export const KIND_NAMES: Record<TextKind, string> = {
  faq: 'FAQ',
  section: 'Section',
  setting: 'Site text',
  link: 'Link',
  keyword: 'Keyword',
};

export function standingIn(
  { translations }: TextStanding,
  language: Language,
): TranslationStanding | undefined {
  return translations.find((translation) => translation.language === language);
}

/** By the next step that it needs. */
export function stateOf(standing: TranslationStanding | undefined): State {
  if (!standing) return 'missing';
  if (standing.proposed) return 'review';
  if (standing.outdated) return 'outdated';
  return standing.status === 'draft' ? 'review' : 'published';
}

export function badgesOf(standing: TranslationStanding | undefined): { label: string; color: string }[] {
  if (!standing) return [{ label: 'Missing', color: 'gray' }];
  const { status, outdated, withheld, flagged, proposed } = standing;
  const isDown = withheld && status === 'published';
  return [
    isDown && { label: 'Taken down', color: 'red' },
    status === 'draft' && { label: 'Draft', color: 'gray' },
    outdated && !isDown && { label: 'Outdated', color: 'yellow' },
    status === 'published' && !outdated && { label: 'Published', color: 'brand' },
    flagged && { label: 'Check facts', color: 'yellow' },
    proposed && { label: 'Change proposed', color: 'gray' },
  ].filter((badge) => badge !== false);
}
