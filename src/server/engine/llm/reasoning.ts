const NAMES = ['think', 'thinking', 'thought', 'reasoning'];
const TAGS = NAMES.flatMap((name) => [`<${name}>`, `</${name}>`]);
const TAG = new RegExp(`<(/?)(?:${NAMES.join('|')})>`, 'i');

/** Each call gives the whole reply so far, without reasoning. */
export interface ReasoningFilter {
  push(chunk: string): string;
  /** Adds what was held back in case it began a tag. */
  end(): string;
}

export function createReasoningFilter(): ReasoningFilter {
  let shown = '';
  let held = '';
  let thinking = false;
  const add = (text: string): void => {
    if (!thinking) shown += shown ? text : text.trimStart();
  };
  return {
    push(chunk) {
      let rest = held + chunk;
      for (let tag = TAG.exec(rest); tag; tag = TAG.exec(rest)) {
        const closes = tag[1] === '/';
        // Some chat templates open the tag in the prompt, so that all before a lone closing one was reasoning.
        if (closes && !thinking) shown = '';
        else add(rest.slice(0, tag.index));
        thinking = !closes;
        rest = rest.slice(tag.index + tag[0].length);
      }
      const tail = rest.slice(Math.max(0, rest.lastIndexOf('<')));
      held = TAGS.some((tag) => tag.startsWith(tail.toLowerCase())) ? tail : '';
      add(rest.slice(0, rest.length - held.length));
      return shown;
    },
    end: () => (thinking ? shown : shown + held),
  };
}
