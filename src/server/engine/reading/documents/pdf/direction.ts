const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}](?<!\p{N})/u;
/** Latin words or a number, with the signs that belong to them. */
const FORWARD = /[\p{Sc}+#]?[\p{L}\p{N}](?:.*[\p{L}\p{N}])?[\p{Sc}%]?/u;

export function isRightToLeft(text: string): boolean {
  const backward = text.match(new RegExp(RIGHT_TO_LEFT, 'gu'))?.length ?? 0;
  return backward > 0 && backward * 2 > (text.match(/\p{L}/gu)?.length ?? 0);
}

function reversed(text: string): string {
  return [...text].reverse().join('');
}

/** What stands between Hebrew or Arabic words: its words and numbers read forwards, and the marks around them backwards. */
function turned(text: string): string {
  if (!/\p{L}/u.test(text) && /\S\s+\S/.test(text)) return text.split(/(\s+)/).reverse().map(turned).join('');
  const { 0: forward = '', index = 0 } = FORWARD.exec(text) ?? {};
  return reversed(text.slice(index + forward.length)) + forward + reversed(text.slice(0, index));
}

/** Some programs store a bracket by its shape, which is the mirror image of its meaning here. */
function withBracketsTurned(text: string): string {
  return text.replace(/(?<!\S)\)(?=[\p{L}\p{N}])|(?<=\S)\((?![\p{L}\p{N}])/gu, (bracket) =>
    bracket === '(' ? ')' : '(',
  );
}

/**
 * The text of a line whose parts are given from left to right. The PDF library has put the letters within each part
 * in reading order, but not the parts.
 */
export function inReadingOrder(parts: string[], isPageRightToLeft: boolean): string {
  const whole = parts.join('');
  if (!RIGHT_TO_LEFT.test(whole)) return whole;
  const isBackward = parts.map((part) => RIGHT_TO_LEFT.test(part));
  const readsBackward = isPageRightToLeft || isRightToLeft(whole);
  const [from, to] = readsBackward
    ? [0, parts.length]
    : [isBackward.indexOf(true), isBackward.lastIndexOf(true) + 1];
  let [text, between] = ['', ''];
  for (const [index, part] of parts.slice(from, to).entries()) {
    if (isBackward[from + index]) [text, between] = [part + turned(between) + text, ''];
    else between += part;
  }
  return (
    parts.slice(0, from).join('') + withBracketsTurned(turned(between) + text) + parts.slice(to).join('')
  );
}
