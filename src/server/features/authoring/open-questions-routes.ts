import { z } from 'zod';
import { faq } from '../../../contract/faqs.ts';
import { acknowledge, acknowledgement } from '../../../contract/fields.ts';
import { openQuestions, ownAnswer, passReason } from '../../../contract/open-questions.ts';
import { BUSINESS_KINDS, TOPICS, type TopicId } from '../../engine/drafting/questions/topics.ts';
import { PUBLISH, READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Search } from '../search/search.service.ts';
import { saveKind, savePassed } from './open-questions.queries.ts';
import { createOpenQuestions } from './open-questions.service.ts';
import { answerOpenQuestion } from './open-questions-answer.ts';

const topic = z.enum(Object.keys(TOPICS) as TopicId[], 'There is no such question.');
const response = { 200: acknowledgement };

export function openQuestionRoutes(app: App, deps: Deps, search: Search): void {
  const findOpenQuestions = createOpenQuestions(deps, search);

  app.get(
    '/api/open-questions',
    {
      config: READ,
      schema: {
        summary: 'Common questions that the page does not answer yet',
        response: { 200: openQuestions },
      },
    },
    ({ scope }) => findOpenQuestions(scope),
  );

  app.post(
    '/api/open-questions/answer',
    {
      config: PUBLISH,
      schema: {
        summary: 'Publish an answer to a common question',
        body: ownAnswer.extend({ topic }),
        response: { 200: faq },
      },
    },
    ({ scope, body }) => answerOpenQuestion(deps, scope, body.topic, body),
  );

  app.post(
    '/api/open-questions/pass',
    {
      config: PUBLISH,
      schema: {
        summary: 'Set a common question aside, or with a null reason bring it back',
        body: z.object({ topic, reason: passReason.nullable() }),
        response,
      },
    },
    ({ scope, body }) =>
      savePassed(deps.db, scope, body.topic, body.reason).then(() => acknowledge('Saved.')),
  );

  app.put(
    '/api/open-questions/kind',
    {
      config: PUBLISH,
      schema: {
        summary: 'Say what kind of business this is',
        body: z.object({ kind: z.enum(BUSINESS_KINDS, 'There is no such kind of business.') }),
        response,
      },
    },
    ({ scope, body }) => saveKind(deps.db, scope, body.kind).then(() => acknowledge('Saved.')),
  );
}
