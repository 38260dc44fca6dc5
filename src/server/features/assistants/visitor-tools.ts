import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { chatRequest } from '../../../contract/chat.ts';
import { text } from '../../../contract/fields.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { admitVisitor, answerVisitor } from '../chat/chat.service.ts';
import { findFaqs, isVisible } from '../faqs/faqs.service.ts';
import { loadFaqLinks } from '../faqs/links.service.ts';
import { toMarkdown } from '../publishing/markdown.service.ts';
import { createVisitorSearch } from '../search/visitor-search.service.ts';
import type { Site } from '../sites/sites.service.ts';
import { type Services, sentId, type Tool, tool } from './tool.ts';

/** What visitors get. `search` and `fetch` have the fields that ChatGPT's connectors look for. */
export function createVisitorTools(services: Services): (site: Site, request: FastifyRequest) => Tool[] {
  const { deps, search, sites } = services;
  const find = createVisitorSearch(deps, search);

  /** An assistant has no page to read a picture's address against. */
  function forAssistant(html: string): Promise<string> {
    return toMarkdown(html.replaceAll('src="/uploads/', `src="${deps.config.publicUrl}/uploads/`));
  }

  return ({ scope }, request) => [
    tool({
      name: 'search',
      title: 'Search the FAQs',
      description: 'Finds published FAQs by words and by meaning, the best first. Read one with fetch.',
      input: z.object({ query: text }),
      async run({ query }) {
        const found = await find(request.ip, await sites.get(scope.siteId), query);
        return {
          results: found.map(({ id, question, url, excerpt }) => ({
            id: String(id),
            title: question,
            url,
            text: excerpt,
          })),
        };
      },
    }),
    tool({
      name: 'fetch',
      title: 'Read an FAQ',
      description: "Gives a published FAQ's whole answer as Markdown, and the address to cite.",
      input: z.object({ id: sentId }),
      async run({ id }) {
        const ids = [Number(id)].filter(Number.isInteger);
        const [faq] = (await findFaqs(deps, scope, ids)).filter(isVisible);
        if (!faq)
          throw new AppError('not_found', 'No published FAQ has this id. Please take one from search.');
        const link = await loadFaqLinks(deps, scope, [faq.answer]);
        return {
          id: String(faq.id),
          title: faq.question,
          text: await forAssistant(link(faq.answer)),
          url: faq.url,
          metadata: { updatedAt: faq.updatedAt },
        };
      },
    }),
    tool({
      name: 'ask',
      title: 'Ask a question',
      description:
        'Answers one question that stands alone, with its sources. The outcome is "answered"; "unsure", where the sources are only FAQs that may fit; or "declined", where the site does not say.',
      input: z.object({ question: chatRequest.shape.message }),
      async run({ question }, signal) {
        // A member's own assistant is not a visitor, and stays out of the figures.
        const asker = { publicId: scope.siteId, preview: request.member !== null };
        const { site, visitor } = await admitVisitor(services, sites, request, asker);
        const reply = await answerVisitor(services, site, visitor, { message: question }, { signal });
        return {
          outcome: reply.outcome,
          answer: await forAssistant(reply.content),
          sources: reply.sources.map(({ faqId, title, url }) => ({ id: faqId?.toString(), title, url })),
          unanswered: reply.unanswered,
        };
      },
    }),
  ];
}
