import { colord } from 'colord';
import { contrast, inkOn, readableOn, SURFACES, type Theme } from './colors.ts';

interface Paint {
  background: string;
  text: string;
}

// Sanitised HTML is regular: tags are balanced, attributes are in double quotes, and colours are hex.
const TAG = /<(\/?)(\w+)([^>]*?)( \/)?>/g;
const STYLE = / style="([^"]*)"/;
const TEXT_COLOR = /(^|;)color:(#\w+)/;
const BACKGROUND = /background-color:(#\w+)/;

function readableText(chosen: string, background: string, theme: Theme): string {
  // On a light page the owner saw the colour when choosing it, so only one that nearly vanishes is changed.
  if (contrast(chosen, background) >= (theme === 'light' ? 3 : 4.5)) return chosen;
  if (colord(chosen).toHsv().s > 15 && colord(chosen).brightness() > 0.1)
    return readableOn(background, chosen);
  return background === SURFACES[theme].background ? SURFACES[theme].text : inkOn(background);
}

/** Keeps the colours in sanitised HTML readable on the theme, such as pasted black text on a dark page. */
export function readableHtml(html: string, theme: Theme): string {
  if (!html.includes('color:')) return html;
  const open: Paint[] = [];
  return html.replace(TAG, (tag, closing: string, _name, attributes: string, selfClosing?: string) => {
    if (closing) open.pop();
    if (closing || selfClosing) return tag;

    const outer = open.at(-1) ?? SURFACES[theme];
    const style = STYLE.exec(attributes)?.[1] ?? '';
    const background = BACKGROUND.exec(style)?.[1] ?? outer.background;
    const chosen = TEXT_COLOR.exec(style)?.[2] ?? outer.text;
    const text = readableText(chosen, background, theme);
    open.push({ background, text });
    if (text === chosen) return tag;
    const repainted = TEXT_COLOR.test(style)
      ? style.replace(TEXT_COLOR, `$1color:${text}`)
      : `${style};color:${text}`;
    return tag.replace(STYLE, ` style="${repainted}"`);
  });
}
