import type { Language } from '../contract/appearance.ts';
import type { Theme } from '../contract/colors.ts';
import { escapeHtml } from '../contract/escape-html.ts';
import type { CalloutKind } from '../contract/formatting.ts';
import { readableHtml } from '../contract/readable-html.ts';
import { findVideo } from '../contract/videos.ts';
import { fill, TEXTS } from './texts.ts';

const NEW_TAB = 'target="_blank" rel="noopener"';

/** What a screen reader says in place of a callout's colour and sign. */
const CALLOUT_NAMES: Record<Language, Record<CalloutKind, string>> = {
  en: { note: 'Note', tip: 'Tip', warning: 'Warning' },
  de: { note: 'Hinweis', tip: 'Tipp', warning: 'Warnung' },
  fr: { note: 'Remarque', tip: 'Conseil', warning: 'Avertissement' },
  es: { note: 'Nota', tip: 'Consejo', warning: 'Advertencia' },
  pt: { note: 'Nota', tip: 'Dica', warning: 'Aviso' },
  ja: { note: 'メモ', tip: 'ヒント', warning: '警告' },
  zh: { note: '说明', tip: '提示', warning: '警告' },
  ar: { note: 'ملاحظة', tip: 'نصيحة', warning: 'تحذير' },
};

/** A plain link to the video, which the page's script turns into the player when it is clicked. */
function videoLink(address: string, language: Language): string {
  const video = findVideo(address);
  if (!video) return '';
  const { playVideo, videoSource } = TEXTS[language];
  const label = `<strong>${playVideo}</strong> <small>${fill(videoSource, { provider: video.provider })}</small>`;
  return `<a class="video" href="${escapeHtml(video.watchUrl)}" data-player="${escapeHtml(video.embedUrl)}" ${NEW_TAB}>${label}</a>`;
}

/**
 * Makes sanitised HTML ready for visitors. The sanitiser writes each tag in one way and escapes every other
 * `<`, which is what makes patterns safe here.
 */
export function presentAnswer(
  html: string,
  { theme, language }: { theme: Theme; language: Language },
): string {
  return (
    readableHtml(html, theme)
      // In a frame, a link would otherwise load the other site into that frame.
      .replace(/<a href="(?:https?:|\/)[^"]*"/gi, `$& ${NEW_TAB}`)
      .replace(/<iframe src="([^"]*)">.*?<\/iframe>/gs, (_, address: string) => videoLink(address, language))
      .replaceAll('<img ', '<img loading="lazy" ')
      .replace(/(<\w+ style="[^"]*)margin-left:/g, '$1margin-inline-start:')
      // Whatever its size, a heading in an answer ranks below the question.
      .replace(/<h[1-6]\b/g, '$& aria-level="3"')
      .replace(
        /<div data-callout="(\w+)"/g,
        (tag, kind: CalloutKind) => `${tag} role="note" aria-label="${CALLOUT_NAMES[language][kind]}"`,
      )
      // A wide table scrolls, which must work by keyboard too.
      .replaceAll('<table>', '<table tabindex="0">')
  );
}
