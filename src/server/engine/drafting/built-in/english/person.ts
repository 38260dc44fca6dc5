const SWAPS: Record<string, string> = {
  we: 'you',
  us: 'you',
  our: 'your',
  ours: 'yours',
  your: 'my',
  yours: 'mine',
  yourself: 'myself',
  "you're": 'I’m',
  "you've": 'I’ve',
  "you'll": 'I’ll',
  "you'd": 'I’d',
  "we're": 'you’re',
  "we've": 'you’ve',
  "we'll": 'you’ll',
  "we'd": 'you’d',
};
const BEFORE_SUBJECT =
  /(?:^|\b(?:if|when|once|after|before|that|what|how|where|while|until|unless|because|and|whenever) )$/i;

/** Turns the business's words into the customer's: "your order from us" becomes "my order from you". */
export function asCustomer(phrase: string): string {
  return phrase
    .replace(/\b[A-Za-z]+(?:['’][a-z]+)?/g, (word: string, at: number) => {
      if (word === 'US') return word;
      const key = word.toLowerCase().replace('’', "'");
      if (key !== 'you') return Object.hasOwn(SWAPS, key) ? (SWAPS[key] ?? word) : word;
      const isSubject =
        BEFORE_SUBJECT.test(phrase.slice(0, at)) ||
        /^ (?:are|have|can|need|want|no longer)\b/.test(phrase.slice(at + 3));
      return isSubject ? 'I' : 'me';
    })
    .replace(/\bI are\b/g, 'I am')
    .replace(/\bI aren['’]t\b/g, 'I’m not')
    .replace(/\bI were\b/g, 'I was');
}

/** Lowers a heading's capitals, except on words that `text` treats as names. */
export function inSentenceCase(heading: string, text: string): string {
  const words = heading.split(' ');
  const isTitleCase = words.filter((word) => word.length > 3).every((word) => /^[^a-z]/.test(word));
  // "Fern & Fig grows houseplants": a sentence keeps the capitals of a name, and a repeated heading is no sentence.
  const following = text.split(`${heading} `).slice(1);
  if (/ [A-Z][a-z]/.test(heading) && following.some((rest) => /^[a-z]/.test(rest))) return heading;
  const names = new Set(text.match(/(?<=[a-z,] )[A-Z][a-z]+/g));
  // A lone word that looks like no common noun, and that the text never lowers, may be a brand.
  if (
    words.length === 1 &&
    !/(?:s|ing|y|ion|ment|age|[nr]ce|ure|er|al)$/i.test(heading) &&
    !text.includes(heading.toLowerCase())
  )
    return heading;
  const isShouted = !/[a-z]/.test(heading) && heading.length > 5;
  return words
    .map((word, index) => {
      const isPlain = isShouted || /^[A-Z][a-z'’,-]*(?:-[A-Z][a-z]+)?$/.test(word);
      return isPlain && word !== 'I' && (index === 0 || isTitleCase) && !names.has(word)
        ? word.toLowerCase()
        : word;
    })
    .join(' ');
}
