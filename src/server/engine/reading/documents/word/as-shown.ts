import type { LeftOut } from '../../left-out.ts';
import { element, type HtmlElement, type HtmlNode, rawText, withChildren } from '../../tree.ts';
import { isElement } from '../../web/walk.ts';
import { allOf, attributeOf, childOf, childrenOf, isOn, localName, settingOf } from '../office.ts';
import { raiseDigits } from '../small-digits.ts';
import { equationText } from './equations.ts';
import type { ListStyles } from './lists.ts';
import type { Marker } from './numbering.ts';
import type { Styles } from './styles.ts';

export interface Context {
  styles: Styles;
  count(chain: HtmlElement[]): Marker | undefined;
  lists: ListStyles;
  leftOut: LeftOut[];
}

/** The styles of the table and of the paragraph that a node is in. */
interface Around {
  table: HtmlElement[];
  paragraph: HtmlElement[];
}

const NAMESPACE = { 'xmlns:w': 'http://schemas.openxmlformats.org/wordprocessingml/2006/main' };
/** Mammoth passes over these with the text that they hold. */
const WRAPPERS = new Set(['fldSimple', 'dir', 'bdo']);

function runOf(text: string): HtmlElement {
  return element('w:r', [element('w:t', [text])], NAMESPACE);
}

function textIn(node: HtmlElement): string {
  return rawText(allOf(node, 't')).trim();
}

function propertiesOf(style: string | undefined): HtmlElement {
  return element('w:pPr', style ? [element('w:pStyle', [], { 'w:val': style })] : [], NAMESPACE);
}

function isRaisedNumber(run: HtmlElement): boolean {
  const isRaised =
    settingOf(run, 'rPr', 'vertAlign') === 'superscript' ||
    Number.parseFloat(settingOf(run, 'rPr', 'position') ?? '') > 0;
  return isRaised && /^\d{1,3}$/.test(textIn(run));
}

/** The chosen entry of an old form's list, which the field keeps among its settings. */
function chosenIn(run: HtmlElement): HtmlElement[] {
  const list = childOf(run, 'fldChar', 'ffData', 'ddList');
  const chosen = childrenOf(list, 'listEntry')[
    Number(settingOf(list, 'result') ?? settingOf(list, 'default') ?? 0)
  ];
  return chosen ? [runOf(attributeOf(chosen, 'val') ?? '')] : [];
}

/** Rewrites a part so that what mammoth reads of it is what Word shows. */
export function asShown(root: HtmlElement, { styles, count, lists, leftOut }: Context): HtmlElement {
  let isInHiddenText = false;

  function hide(node: HtmlElement): HtmlNode[] {
    if (!textIn(node)) return [];
    if (!isInHiddenText) leftOut.push({ kind: 'hiddenText' });
    isInHiddenText = true;
    return [];
  }

  function inside(node: HtmlElement | undefined, around: Around): HtmlNode[] {
    return node?.children.flatMap((child) => (isElement(child) ? rewrite(child, around) : child)) ?? [];
  }

  function paragraph(node: HtmlElement, { table }: Around): HtmlNode[] {
    const style = settingOf(node, 'pPr', 'pStyle');
    const chain = styles.chain('paragraph', style);
    const shown = withChildren(node, inside(node, { table, paragraph: chain }));
    const mark = childOf(node, 'pPr', 'rPr');
    // Its text joins the next paragraph, so it has no number.
    if (childOf(mark, 'del')) return [shown];
    if (styles.hides(mark, [table, chain]) && !textIn(shown)) return [];

    const marker = count([node, ...chain]);
    const isHeading = /^(?:heading|title)/i.test(settingOf(chain[0], 'name') ?? style ?? '');
    const isItem = marker?.type !== undefined && !isHeading;
    if (!isItem) lists.interrupt();
    if (!textIn(shown)) return [shown];
    const label = isItem && marker.type !== 'bullet' ? '' : marker?.label;
    const content = shown.children.filter((child) => child !== childOf(shown, 'pPr'));
    // With a full stop, a heading's number is known as one and stays out of a question.
    const before = label ? [runOf(`${isHeading ? label.replace(/\d$/, '$&.') : label} `)] : [];
    return [
      withChildren(node, [propertiesOf(isItem ? lists.styleOf(marker) : style), ...before, ...content]),
    ];
  }

  function rewrite(node: HtmlElement, around: Around): HtmlNode[] {
    const name = localName(node.tag);
    if (WRAPPERS.has(name)) return inside(node, around);
    switch (name) {
      case 'p':
        return paragraph(node, around);
      case 'r':
        if (styles.hides(childOf(node, 'rPr'), [around.table, around.paragraph])) return hide(node);
        if (textIn(node)) isInHiddenText = false;
        if (isRaisedNumber(node)) return [runOf(raiseDigits(rawText(allOf(node, 't'))))];
        return [...chosenIn(node), withChildren(node, inside(node, around))];
      case 'oMathPara':
        return childrenOf(node, 'oMath').flatMap((line) => [
          runOf(' '),
          ...rewrite(line, around),
          runOf(' '),
        ]);
      case 'oMath':
        return [runOf(equationText(withChildren(node, inside(node, around))))];
      case 'tbl': {
        const table = styles.chain('table', settingOf(node, 'tblPr', 'tblStyle'));
        const rows = inside(node, { ...around, table });
        lists.interrupt();
        return [withChildren(node, rows)];
      }
      case 'tr': {
        const hidden = childOf(node, 'trPr', 'hidden');
        if (hidden && isOn(attributeOf(hidden, 'val') ?? 'on')) return hide(node);
        break;
      }
      case 'tc':
      case 'footnote':
      case 'endnote':
        lists.interrupt();
        break;
      case 'ruby':
        return inside(childOf(node, 'rubyBase'), around);
      case 'cr':
        return [element('w:br', [], NAMESPACE)];
      case 'AlternateContent':
        return [
          withChildren(
            node,
            childrenOf(node, 'Fallback').flatMap((shown) => rewrite(shown, around)),
          ),
        ];
      case 'commentReference':
        leftOut.push({ kind: 'comment' });
        return [];
      case 'graphicData':
      case 'imagedata':
        leftOut.push({ kind: 'picture' });
        return [];
    }
    return [withChildren(node, inside(node, around))];
  }

  return withChildren(root, inside(root, { table: [], paragraph: [] }));
}
