import type { Theme } from '../contract/colors.ts';
import { escapeHtml } from '../contract/escape-html.ts';
import type { CalloutKind } from '../contract/formatting.ts';
import { readableHtml } from '../contract/readable-html.ts';
import { fill, type Texts } from '../contract/texts/texts.ts';
import { findVideo } from '../contract/videos.ts';

const NEW_TAB = 'target="_blank" rel="noopener"';

/** A plain link to the video, which the page's script turns into the player when it is clicked. */
function videoLink(address: string, { playVideo, videoSource }: Texts['answer']): string {
  const video = findVideo(address);
  if (!video) return '';
  const source = fill(videoSource, { provider: video.provider });
  const label = `<strong>${escapeHtml(playVideo)}</strong> <small>${escapeHtml(source)}</small>`;
  return `<a class="video" href="${escapeHtml(video.watchUrl)}" data-player="${escapeHtml(video.embedUrl)}" ${NEW_TAB}>${label}</a>`;
}

/**
 * Makes sanitised HTML ready for visitors. The sanitiser writes each tag in one way and escapes every other
 * `<`, which is what makes patterns safe here.
 */
export function presentAnswer(html: string, theme: Theme, texts: Texts['answer']): string {
  return (
    readableHtml(html, theme)
      // In a frame, a link would otherwise load the other site into that frame.
      .replace(/<a href="(?:https?:|\/)[^"]*"/gi, `$& ${NEW_TAB}`)
      .replace(/<iframe src="([^"]*)">.*?<\/iframe>/gs, (_, address: string) => videoLink(address, texts))
      .replaceAll('<img ', '<img loading="lazy" ')
      .replace(/(<\w+ style="[^"]*)margin-left:/g, '$1margin-inline-start:')
      // Whatever its size, a heading in an answer ranks below the question.
      .replace(/<h[1-6]\b/g, '$& aria-level="3"')
      // A screen reader says this in place of a callout's colour and sign.
      .replace(
        /<div data-callout="(\w+)"/g,
        (tag, kind: CalloutKind) => `${tag} role="note" aria-label="${escapeHtml(texts[kind])}"`,
      )
      // A wide table scrolls, which must work by keyboard too.
      .replaceAll('<table>', '<table tabindex="0">')
  );
}
