const TAGS = ['<think>', '</think>', '<thinking>', '</thinking>'];
const TAG = /<(\/?)think(?:ing)?>/i;

export interface ReasoningFilter {
  /** Returns what is safe to show so far. */
  push(chunk: string): string;
  /** Returns what was held back in case it began a tag. */
  end(): string;
}

export function createReasoningFilter(): ReasoningFilter {
  let held = '';
  let thinking = false;
  return {
    push(chunk) {
      let rest = held + chunk;
      let shown = '';
      for (let tag = TAG.exec(rest); tag; tag = TAG.exec(rest)) {
        if (!thinking) shown += rest.slice(0, tag.index);
        thinking = tag[1] === '';
        rest = rest.slice(tag.index + tag[0].length);
      }
      const tail = rest.slice(Math.max(0, rest.lastIndexOf('<')));
      held = TAGS.some((tag) => tag.startsWith(tail.toLowerCase())) ? tail : '';
      return thinking ? shown : shown + rest.slice(0, rest.length - held.length);
    },
    end: () => (thinking ? '' : held),
  };
}

export function withoutReasoning(reply: string): string {
  // Some chat templates open the tag in the prompt, so that the reply only closes it.
  const openedInPrompt = TAG.exec(reply)?.[1] === '/';
  const filter = createReasoningFilter();
  return (filter.push(openedInPrompt ? `<think>${reply}` : reply) + filter.end()).trim();
}
