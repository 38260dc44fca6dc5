import { List, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import type { Handover } from '../../../contract/merging.ts';
import { isVisible } from '../../../contract/visibility.ts';
import { plural } from '../../lib/format.ts';

function readAnswer({ answer }: Faq): { links: Map<string, string>; media: string[] } {
  const { body } = new DOMParser().parseFromString(answer ?? '', 'text/html');
  return {
    links: new Map(
      Array.from(body.querySelectorAll('a[href]'), (link) => {
        const address = link.getAttribute('href') ?? '';
        return [address, link.textContent?.trim() || address];
      }),
    ),
    media: Array.from(body.querySelectorAll('[src]'), (element) => element.getAttribute('src') ?? ''),
  };
}

function naming(one: string, several: string, texts: string[]): string | false {
  return texts.length > 0 && `${texts.length === 1 ? one : several} “${texts.join('”, “')}”`;
}

function listLosses(kept: Faq, { faq, withheld }: Handover): string[] {
  const [own, staying] = [readAnswer(faq), readAnswer(kept)];
  const links = [...own.links].flatMap(([address, words]) => (staying.links.has(address) ? [] : words));
  const media = own.media.filter((address) => !staying.media.includes(address)).length;
  return [
    faq.answer !== null && faq.answer !== kept.answer && 'This answer',
    naming('The link', 'The links', links),
    media > 0 && plural(media, 'picture'),
    naming('The keyword', 'The keywords', withheld.tags),
    naming('The question', 'The questions', withheld.alternates),
    faq.proposal !== undefined && 'A change that is waiting for approval',
    isVisible(faq) && !isVisible(kept) && "Its place on your page: visitors don't see the FAQ that stays",
  ].filter((loss) => loss !== false);
}

/** What goes to the bin with an FAQ that is merged into `kept`. */
export function MergeLosses({ kept, handover }: { kept: Faq; handover: Handover }): ReactNode {
  const losses = listLosses(kept, handover);
  return (
    <div>
      <Text size="xs" fw={600}>
        {losses.length > 0 ? 'Lost in the merge:' : 'The FAQ that stays gives the same answer.'}
      </Text>
      {losses.length > 0 && (
        <List size="xs" style={{ overflowWrap: 'anywhere' }}>
          {losses.map((loss) => (
            <List.Item key={loss}>{loss}</List.Item>
          ))}
        </List>
      )}
    </div>
  );
}
