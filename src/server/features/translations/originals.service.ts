import type { Faq } from '../../../contract/faqs.ts';
import type { Section } from '../../../contract/sections.ts';
import type { SiteSettings } from '../../../contract/settings.ts';
import type { Original } from '../../../contract/translations.ts';

export type FaqWords = Pick<Faq, 'id' | 'question' | 'answer'>;
export type SectionWords = Pick<Section, 'id' | 'name' | 'description'>;

const WORDED_SETTINGS = ['pageName', 'chatName', 'chatGreeting'] as const;

export function faqOriginal({ id, question, answer }: FaqWords): Original {
  return { kind: 'faq', key: String(id), title: question, body: answer ?? '' };
}

export function sectionOriginal({ id, name, description }: SectionWords): Original {
  return { kind: 'section', key: id, title: name, body: description };
}

export function labelOriginal(kind: 'link' | 'keyword', label: string): Original {
  return { kind, key: label, title: label, body: '' };
}

/** The texts that the owner typed into the settings. */
export function settingOriginals(settings: SiteSettings): Original[] {
  const labels = new Set([...settings.headerLinks, ...settings.footerLinks].map(({ label }) => label));
  return [
    ...WORDED_SETTINGS.flatMap((key): Original[] => {
      const title = settings[key];
      return title ? [{ kind: 'setting', key, title, body: '' }] : [];
    }),
    ...[...labels].map((label) => labelOriginal('link', label)),
  ];
}
