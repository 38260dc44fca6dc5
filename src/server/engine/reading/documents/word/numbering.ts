import type { HtmlElement } from '../../tree.ts';
import { attributeOf, childOf, childrenOf, settingOf } from '../office.ts';
import type { Styles } from './styles.ts';

/** What Word shows before a paragraph. */
export interface Marker {
  level: number;
  /** The `type` of the HTML list that shows the same, "bullet", or undefined if none does, as for "7.1". */
  type: string | undefined;
  number: number;
  /** For a bullet, empty unless it says yes or no. */
  label: string;
}

const LIST_TYPES = new Map(
  Object.entries({ lowerLetter: 'a', upperLetter: 'A', lowerRoman: 'i', upperRoman: 'I' }),
);
const NUMERALS = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const WINGDINGS_TICKS = new Map(
  Object.entries({ '\uf0a8': '☐', '\uf0fb': '✗', '\uf0fc': '✓', '\uf0fd': '☒', '\uf0fe': '☑' }),
);
const LARGEST_NUMERAL = 4000;

function roman(number: number): string {
  const [numeral, value] = NUMERALS.find(([, least]) => number >= least) ?? [];
  return value ? numeral + roman(number - value) : '';
}

function spell(number: number, type: string): string {
  if (type === '1' || number < 1 || number >= LARGEST_NUMERAL) return String(number);
  const letter = String.fromCharCode(97 + ((number - 1) % 26));
  const lower = /i/i.test(type) ? roman(number) : letter.repeat(Math.ceil(number / 26));
  return /[AI]/.test(type) ? lower.toUpperCase() : lower;
}

function typeOf(level: HtmlElement | undefined): string {
  return LIST_TYPES.get(settingOf(level, 'numFmt') ?? '') ?? '1';
}

function tickOf(level: HtmlElement, bullet: string): string {
  const isWingdings = attributeOf(childOf(level, 'rPr', 'rFonts'), 'ascii') === 'Wingdings';
  return (isWingdings ? WINGDINGS_TICKS.get(bullet) : /[☐-☒✓-✘]/.exec(bullet)?.[0]) ?? '';
}

function atLevel(parent: HtmlElement | undefined, name: string, level: number): HtmlElement | undefined {
  return childrenOf(parent, name).find((node) => Number(attributeOf(node, 'ilvl') ?? 0) === level);
}

/** Counts as Word does. It is to be called for each paragraph in turn, with the paragraph and then its styles. */
export function createCounter(
  root: HtmlElement,
  styles: Styles,
): (chain: HtmlElement[]) => Marker | undefined {
  const byId = (name: string): Map<string | undefined, HtmlElement> =>
    new Map(childrenOf(root, name).map((node) => [attributeOf(node, `${name}Id`), node]));
  const [lists, definitions] = [byId('num'), byId('abstractNum')];
  // Lists of one definition count on from each other, unless one overrides the start.
  const counts = new Map<HtmlElement, number[]>();
  const usedOverrides = new Set<HtmlElement>();

  function definitionOf(list: HtmlElement | undefined): HtmlElement | undefined {
    const own = definitions.get(settingOf(list, 'abstractNumId'));
    const link = settingOf(own, 'numStyleLink');
    const linked = link && lists.get(settingOf(styles.chain('numbering', link)[0], 'pPr', 'numPr', 'numId'));
    return linked ? definitions.get(settingOf(linked, 'abstractNumId')) : own;
  }

  return (chain) => {
    const inherited = (name: string): string | undefined =>
      chain.map((node) => settingOf(node, 'pPr', 'numPr', name)).find(Boolean);
    const list = lists.get(inherited('numId'));
    const definition = definitionOf(list);
    const level = Math.min(8, Number(inherited('ilvl') ?? 0));
    const formatAt = (index: number): HtmlElement | undefined =>
      childOf(atLevel(list, 'lvlOverride', index), 'lvl') ?? atLevel(definition, 'lvl', index);
    const format = formatAt(level);
    if (!definition || !format) return undefined;

    const startAt = (index: number): number =>
      Number(
        settingOf(atLevel(list, 'lvlOverride', index), 'startOverride') ??
          settingOf(formatAt(index), 'start') ??
          1,
      ) || 0;
    const before = counts.get(definition) ?? [];
    const override = childOf(atLevel(list, 'lvlOverride', level), 'startOverride');
    const last = override && !usedOverrides.has(override) ? undefined : before[level];
    const number = last === undefined ? startAt(level) : last + 1;
    const numbers = [...Array.from({ length: level }, (_, index) => before[index] ?? startAt(index)), number];
    counts.set(definition, numbers);
    if (override) usedOverrides.add(override);

    const pattern = settingOf(format, 'lvlText') ?? `%${level + 1}.`;
    if (settingOf(format, 'numFmt') === 'bullet')
      return { level, number, type: 'bullet', label: tickOf(format, pattern) };
    const label = pattern.replace(/%(\d)/g, (_, place: string) => {
      const index = Number(place) - 1;
      if (settingOf(formatAt(index), 'numFmt') === 'none') return '';
      return spell(numbers[index] ?? 1, childOf(format, 'isLgl') ? '1' : typeOf(formatAt(index)));
    });
    const isPlain = label !== '' && /^\(?%\d[.)]?$/.test(pattern);
    return label.trim() ? { level, number, label, type: isPlain ? typeOf(format) : undefined } : undefined;
  };
}
