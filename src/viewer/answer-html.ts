import type { Language } from '../contract/appearance.ts';
import type { Theme } from '../contract/colors.ts';
import { readableHtml } from '../contract/readable-html.ts';
import { findVideo } from '../contract/videos.ts';
import { fill, TEXTS } from './texts.ts';

const NEW_TAB = 'target="_blank" rel="noopener"';

/** A plain link to the video, which the page's script turns into the player when it is clicked. */
function videoLink(address: string, language: Language): string {
  const video = findVideo(address);
  if (!video) return '';
  const { playVideo, videoSource } = TEXTS[language];
  const label = `<strong>${playVideo}</strong> <small>${fill(videoSource, { provider: video.provider })}</small>`;
  return `<a class="video" href="${video.watchUrl}" data-player="${video.embedUrl}" ${NEW_TAB}>${label}</a>`;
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
      // A wide table scrolls, which must work by keyboard too.
      .replaceAll('<table>', '<table tabindex="0">')
  );
}
