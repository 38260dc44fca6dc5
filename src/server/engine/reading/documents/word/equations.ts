import { type HtmlElement, rawText } from '../../tree.ts';
import { isElement } from '../../web/walk.ts';
import { childOf, childrenOf, localName, settingOf } from '../office.ts';

/** In brackets, unless it is one number, one word or in brackets already. */
function grouped(text: string): string {
  return /^(?:[\d.,]*|\p{L}+|\([^()]*\))$/u.test(text) ? text : `(${text})`;
}

/** An equation as one would type it on a line: `(a+b)/2`, `x^2`. */
export function equationText(node: HtmlElement | undefined): string {
  if (!node) return '';
  const name = localName(node.tag);
  const part = (child: string): string => grouped(equationText(childOf(node, child)).trim());
  const script = (sign: string, child: string): string => part(child) && sign + part(child);
  const setting = (key: string, usual: string): string => settingOf(node, `${name}Pr`, key) ?? usual;
  const joined = (child: string, between: string): string =>
    childrenOf(node, child).map(equationText).join(between);

  switch (name) {
    case 't':
      return rawText(node.children);
    case 'del':
    case 'moveFrom':
      return '';
    case 'f':
      return `${part('num')}/${part('den')}`;
    case 'sSup':
    case 'sSub':
    case 'sSubSup':
      return part('e') + script('_', 'sub') + script('^', 'sup');
    case 'limLow':
    case 'limUpp':
      return `${part('e')}${script(name === 'limLow' ? '_' : '^', 'lim')} `;
    case 'rad':
      return part('deg') ? `${part('e')}^(1/${part('deg')})` : `√${part('e')}`;
    case 'd':
      return setting('begChr', '(') + joined('e', setting('sepChr', '|')) + setting('endChr', ')');
    case 'nary':
      return `${setting('chr', '∫')}${script('_', 'sub')}${script('^', 'sup')} ${part('e')}`;
    case 'func':
      return `${joined('fName', '')} ${part('e')}`;
    case 'm':
      return `[${joined('mr', '; ')}]`;
    case 'mr':
    case 'eqArr':
      return joined('e', ', ');
    default:
      return sequenceText(node.children.filter(isElement));
  }
}

/** On one line, the end of a fraction or power must not run into what stands beside it: 1½ is not 11/2. */
function sequenceText(nodes: HtmlElement[]): string {
  const texts = nodes.map(equationText);
  return texts
    .map((text, index) => {
      const name = localName(nodes[index]?.tag ?? '');
      if (!/^(?:f|rad|sSu\w+)$/.test(name)) return text;
      const [before, after] = [texts[index - 1] ?? '', texts[index + 1] ?? ''];
      const touches = /^[\p{L}\p{N}(]/u.test(after) || (name === 'f' && /[/÷]$/.test(before));
      const space = /\d$/.test(before) && /^\d/.test(text) && !touches ? ' ' : '';
      return touches ? `(${text})` : space + text;
    })
    .join('');
}
