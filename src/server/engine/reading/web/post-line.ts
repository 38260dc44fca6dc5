export const OF_A_POST =
  /\bmin(?:ute)?s? read|read more|weiterlesen|\b\d{1,2}[./]\d{1,2}[./]20\d\d|\b\d{1,2}\.? \p{L}{3,9} 20\d\d|\b\p{L}{3,9} \d{1,2}, 20\d\d/iu;

/** A post's date or reading time. */
export function isPostLine(text: string): boolean {
  return text.length < 60 && (OF_A_POST.test(text) || /\bago$/.test(text));
}
