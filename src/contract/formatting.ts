// The formatting that an answer can have. The sanitiser and the editor both go by it, so that the editor shows
// nothing that saving would take away.
import { findFont, fontStack } from './appearance.ts';
import { parseColor } from './colors.ts';

export const CALLOUT_KINDS = ['note', 'tip', 'warning'] as const;
export type CalloutKind = (typeof CALLOUT_KINDS)[number];

export function findCalloutKind(name: string | null | undefined): CalloutKind | undefined {
  return CALLOUT_KINDS.find((kind) => kind === name);
}

/** A picture that Askwell serves. Visitors load no other. */
export function isOwnPicture(src: string): boolean {
  return /^\/[\w-][\w./-]*$/.test(src);
}

/** A picture that is embedded in the HTML or lies on another site, and has to be copied in. */
export function isForeignPicture(src: string): boolean {
  return /^(?:data:|https?:\/\/)/i.test(src);
}

/** In pixels. The height always follows from it, so that a picture keeps its shape on a narrow screen. */
export function pictureWidth(width: string, style: string): number | undefined {
  const given = declarations(style).get('width') ?? width;
  return /^\d{1,4}(?:\.\d+)?(?:px)?$/.test(given)
    ? Math.round(Number.parseFloat(given)) || undefined
    : undefined;
}

const LIST_TYPES = new Map(
  Object.entries({
    'lower-alpha': 'a',
    'lower-latin': 'a',
    'upper-alpha': 'A',
    'upper-latin': 'A',
    'lower-roman': 'i',
    'upper-roman': 'I',
  }),
);

/** The `type` of a list that counts in letters or Roman numerals. */
export function listType(type: string, style: string): string | undefined {
  return /^[ai]$/i.test(type) ? type : LIST_TYPES.get(declarations(style).get('list-style-type') ?? '');
}

function declarations(style: string): Map<string, string> {
  return new Map(
    style
      .toLowerCase()
      .split(';')
      .map((declaration) => {
        const [property = '', value = ''] = declaration.split(':').map((part) => part.trim());
        return [property, value];
      }),
  );
}

function color(value: string): string | undefined {
  const parsed = parseColor(value);
  return parsed && parsed.alpha() >= 0.5 ? parsed.alpha(1).toHex() : undefined;
}

function font(value: string): string | undefined {
  const first = value.split(',')[0]?.replace(/["']/g, '').trim() ?? '';
  const served = findFont(first);
  return served ? fontStack(served) : ['serif', 'monospace'].find((generic) => generic === first);
}

const PROPERTIES = new Map<string, (value: string) => string | undefined>([
  ['color', color],
  ['background-color', color],
  ['font-family', font],
  ['text-align', (value) => ['left', 'center', 'right', 'justify'].find((side) => side === value)],
  ['margin-left', (value) => /^(?:[2468]|10|12)em$/.exec(value)?.[0]],
]);

/** The value of one property in a style attribute, in its one spelling, if it is one that is kept. */
export function keptStyle(style: string, property: string): string | undefined {
  return PROPERTIES.get(property)?.(declarations(style).get(property) ?? '');
}

/** Rebuilds a style attribute from the properties that the editor can set. */
export function keptStyles(style: string): string {
  return [...declarations(style)]
    .flatMap(([property, value]) => {
      const kept = PROPERTIES.get(property)?.(value);
      return kept ? [`${property}:${kept}`] : [];
    })
    .join(';');
}
