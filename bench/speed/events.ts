import type { Faq } from '../../src/contract/faqs.ts';
import { parseConfig } from '../../src/server/config.ts';
import { createFaqs } from '../../src/server/features/faqs/create-faqs.service.ts';
import { editFaqs } from '../../src/server/features/faqs/edit-faqs.service.ts';
import { eventsOfAdding, eventsOfRevising } from '../../src/server/features/faqs/events.ts';
import { grantScope, type SiteScope } from '../../src/server/platform/access/scope.ts';
import { type NewEvent, recordEvents } from '../../src/server/platform/events/record.ts';
import { type Deps, inTransaction } from '../../src/server/platform/wiring/deps.ts';
import { openDeps } from '../../src/server/platform/wiring/open-deps.ts';
import { ok, signUp } from '../../test/support/client.ts';
import { median, printTarget } from './support/compare.ts';
import { madeUpFaqs } from './support/content.ts';
import { startAskwell, withServers } from './support/servers.ts';

const FAQS = 1000;
const ROUNDS = 7;
const TARGET = 1.2;

interface Round {
  save: number;
  events: number;
}

/** Other programs don't add to CPU time. PostgreSQL works in a process of its own, so there the clock must do. */
function nowMs(): number {
  if (process.env.TEST_DATABASE_URL) return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** No setting turns events off. So a save's events are recorded a second time, alone, to learn their share of it. */
async function measure(
  deps: Deps,
  scope: SiteScope,
  save: () => Promise<Faq[]>,
  eventsOf: (faq: Faq, at: number) => NewEvent[],
): Promise<Round & { faqs: Faq[] }> {
  const start = nowMs();
  const faqs = await save();
  const saved = nowMs();
  await inTransaction(deps, (deps) => recordEvents(deps, scope, faqs.flatMap(eventsOf)));
  return { faqs, save: saved - start, events: nowMs() - saved };
}

function report(name: string, rounds: Round[]): void {
  const ms = (part: keyof Round): number => Math.round(median(rounds.map((round) => round[part])));
  const times = median(rounds.map(({ save, events }) => save / (save - events)));
  printTarget(
    `${name} ${FAQS} FAQs takes ${ms('save')} ms, and its events ${ms('events')} ms. Against no events`,
    `${times.toFixed(2)} times`,
    `at most ${TARGET}`,
    times <= TARGET,
  );
}

/** What recording events adds to a bulk save. */
export function run(): Promise<void> {
  return withServers(async (track) => {
    const askwell = track(await startAskwell());
    const owner = await signUp(askwell.url);
    const { members } = await ok(owner.get('/api/people'));
    const scope = grantScope(owner.publicId, members[0].id);
    const deps = await openDeps(parseConfig(askwell.env));
    const rounds: { adding: Round; editing: Round }[] = [];
    try {
      for (let round = 0; round <= ROUNDS; round++) {
        const [first, second] = [madeUpFaqs(FAQS, round), madeUpFaqs(FAQS, round + 100)];
        const adding = await measure(
          deps,
          scope,
          () => createFaqs(deps, scope, first),
          (faq) => eventsOfAdding(faq, 'created'),
        );
        const edits = adding.faqs.map(({ id }, at) => ({ id, ...second[at] }));
        const editing = await measure(
          deps,
          scope,
          () => editFaqs(deps, scope, edits),
          (faq, at) => eventsOfRevising(adding.faqs[at] as Faq, faq, 'edited'),
        );
        // The first round warms up.
        if (round > 0) rounds.push({ adding, editing });
      }
    } finally {
      await deps.db.destroy();
    }
    report(
      'Adding',
      rounds.map(({ adding }) => adding),
    );
    report(
      'Editing',
      rounds.map(({ editing }) => editing),
    );
  });
}
