import { screenPath } from '../../../contract/site-choice.ts';
import type { DeliveryType } from '../../../contract/webhook-events.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findMessage } from '../chat/inbox.service.ts';
import { findKeptFaqs } from '../faqs/flags.service.ts';
import { findGapQuestions } from '../insights/opened-gaps.service.ts';

export interface Subject {
  /** For a program. Of a thing that has since been deleted, only the id is left. */
  data: object;
  /** For people: what it says, and where to deal with it. */
  text?: string;
  link?: string;
}

/** The thing that an event is about, as it is now. */
export async function describeSubject(
  deps: Deps,
  scope: SiteScope,
  type: DeliveryType,
  id: string,
): Promise<Subject> {
  const screen = (path: string): string => deps.config.publicUrl + screenPath(path, scope.siteId);
  if (type === 'webhook.test') return { data: {} };

  if (type === 'message.received') {
    const found = await findMessage(deps, scope, id);
    return {
      data: { id, email: found?.email, message: found?.message },
      text: found && `${found.message}\n– ${found.email}`,
      link: screen('/inbox'),
    };
  }

  if (type === 'gap.opened') {
    const question = (await findGapQuestions(deps, scope)).get(id);
    return { data: { id, question }, text: question, link: screen('/gaps') };
  }

  const [faq] = await findKeptFaqs(deps, scope, [Number(id)]);
  return {
    data: { id: Number(id), question: faq?.question, status: faq?.status, url: faq?.url },
    text: faq?.question,
    link: type === 'faq.published' ? faq?.url : screen(type === 'faq.stale' ? '/faq?review=stale' : '/faq'),
  };
}
