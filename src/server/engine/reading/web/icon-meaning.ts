import { colord } from 'colord';
import { collapseSpace } from '../plain-text.ts';
import { type HtmlElement, rawText } from '../tree.ts';
import { findAll, namesOf } from './walk.ts';

export const [TICK, CROSS] = ['✓', '✗'];

const NAMED_NO =
  /(?:^|[^a-z])(?:x|xmark|xcircle|cross|times|close|clear|cancel|remove|minus|dash|ban|no|not|false|excluded|unavailable|unchecked)(?![a-z])|[✗✘✕✖×❌]/;
const NAMED_YES =
  /(?:^|[^a-z])(?:check|checkmark|checked|tick|done|yes|true|included|available)(?![a-z])|[✓✔✅]/;
/** A label that tells what the icon looks like, and not what it stands for. */
const DESCRIBES = /\b(?:icon|image|check|checkmark|tick|cross|close|x)\b|\.\w{3,4}$/i;

type Point = [number, number];

/** The strokes of a path of straight lines, each as its corners. */
function strokesOf(path: string): Point[][] {
  if (/[^mlh\d\s.,-]/i.test(path) || path.length > 200) return [];
  const strokes: Point[][] = [];
  let [x, y] = [0, 0];
  for (const [, command = '', values = ''] of path.matchAll(/([mlh])([^mlh]*)/gi)) {
    const numbers = values.match(/-?(?:\d*\.\d+|\d+)/g)?.map(Number) ?? [];
    if (/m/i.test(command)) strokes.push([]);
    while (numbers.length > 0) {
      const [fromX, fromY] = /[a-z]/.test(command) ? [x, y] : [0, 0];
      x = fromX + (numbers.shift() ?? 0);
      if (!/h/i.test(command)) y = fromY + (numbers.shift() ?? 0);
      strokes.at(-1)?.push([x, y]);
    }
  }
  return strokes;
}

function byShape(parts: HtmlElement[]): string | undefined {
  const strokes = parts.flatMap(({ attributes: { d, points, x1, y1, x2, y2 } }) =>
    strokesOf(d ?? (points ? `M${points}` : x1 ? `M${x1} ${y1} ${x2} ${y2}` : '')),
  );
  const [first = [], ...others] = strokes.map((corners) => corners.map(([, y]) => y));
  const [start = 0, middle = 0, end = 0] = first;
  // A tick's corner is its lowest point, and unlike an arrow's its arms are unequal.
  if (others.length === 0 && first.length === 3)
    return middle > Math.max(start, end) && Math.abs(start - end) > 1 ? TICK : undefined;
  const isDash = others.length === 0 && first.length === 2 && start === middle;
  const isCross =
    strokes.length === 2 && [first, ...others].every((ys) => ys.length === 2 && ys[0] !== ys[1]);
  return isDash || isCross ? CROSS : undefined;
}

function byName(parts: HtmlElement[]): string | undefined {
  const names = parts.flatMap((part) => {
    const {
      src = '',
      href,
      'xlink:href': symbol,
      'data-icon': icon,
      'data-testid': test,
      name,
    } = part.attributes;
    const file = src.startsWith('data:') ? '' : src.split('?')[0]?.split('/').at(-1);
    const given = [file, href, symbol, icon, test, name, labelOf(part), rawText(part.children)].join(' ');
    // Classes such as `gap-x-2` and `no-wrap` are about layout.
    const classes = namesOf(part).filter((name) => !/(?:^|-)(?:x-(?:\d|auto)|no-[a-z])/.test(name));
    return [given.replace(/([a-z])([A-Z])/g, '$1-$2').toLowerCase(), ...classes];
  });
  if (names.some((name) => NAMED_NO.test(name))) return CROSS;
  return names.some((name) => NAMED_YES.test(name)) ? TICK : undefined;
}

function byColour(parts: HtmlElement[]): string | undefined {
  const paint = parts
    .flatMap(({ attributes }) => [attributes.class, attributes.fill, attributes.stroke, attributes.style])
    .join(' ');
  const hues = (paint.match(/#[\da-f]{3,6}\b|rgb\([^()]*\)/gi) ?? [])
    .map((colour) => colord(colour).toHsl())
    .flatMap(({ h, s }) => (s > 30 ? [h] : []));
  if (/\b(?:red|danger)\b/.test(paint) || hues.some((hue) => hue < 15 || hue > 345)) return CROSS;
  return /\b(?:green|success)\b/.test(paint) || hues.some((hue) => hue > 80 && hue < 170) ? TICK : undefined;
}

function labelOf({ tag, attributes, children }: HtmlElement): string {
  const { alt, title, 'aria-label': label } = attributes;
  return collapseSpace(tag === 'title' ? rawText(children) : (label ?? alt ?? title ?? ''));
}

/** A tick or a cross, if the icon is one. */
export function signOf(icon: HtmlElement): string | undefined {
  const parts = [icon, ...findAll(icon, () => true)];
  const box = parts.find(({ attributes }) => attributes.type === 'checkbox');
  if (box) return 'checked' in box.attributes ? TICK : CROSS;
  return byName(parts) ?? byShape(parts) ?? byColour(parts);
}

/** What the icon stands for, in the page's own words where it has some. */
export function meaningOf(icon: HtmlElement): string | undefined {
  const labels = [icon, ...findAll(icon, () => true)].map(labelOf);
  return labels.find((label) => label && label.length <= 40 && !DESCRIBES.test(label)) ?? signOf(icon);
}
