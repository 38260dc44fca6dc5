import { setTimeout } from 'node:timers/promises';
import { sendLoad } from '../speed/support/load.ts';
import { openPage, type Server } from './server.ts';
import type { QuestionSet } from './sets.ts';
import { peakMegabytes, percentile, plainWay, time } from './speed.ts';

const VISITORS = 20;
const LOAD_SECONDS = 4;

/** Times the chatbot on typed pages, put together as one site, and then the public page while many visitors chat. */
export async function benchChatSpeed(server: Server, sets: QuestionSet[]): Promise<void> {
  const faqs = sets.flatMap(({ name, faqs }) => faqs.map((faq) => ({ ...faq, id: name + faq.id })));
  const queries = sets.flatMap((set) => set.queries.map(({ query }) => query));
  const plain = await plainWay(faqs);
  const page = await openPage(server);
  await page.add(faqs);
  await page.untilIndexed();

  // In turns, so that whatever else the machine does hits both alike.
  async function compare(questions: string[]): Promise<object> {
    const [own, baseline]: [number[], number[]] = [[], []];
    for (const question of questions) {
      own.push(await time(() => page.chat(question)));
      baseline.push(await time(() => plain.ask(question)));
    }
    const [median, plainMedian] = [percentile(own, 0.5), percentile(baseline, 0.5)];
    return {
      'median ms': Math.round(median),
      '95% ms': Math.round(percentile(own, 0.95)),
      'plain ms': Number(plainMedian.toFixed(1)),
      ratio: Number((median / plainMedian).toFixed(2)),
    };
  }
  const timed = queries.filter((_, at) => at % 2 === 0);
  console.log(`\nChat speed at ${faqs.length} FAQs, against the plain way`);
  console.table({
    "customers' questions": await compare(timed),
    'the same again': await compare(timed),
    "clear: an FAQ's own question": await compare(faqs.map(({ question }) => question)),
  });

  const pageRate = async (): Promise<number> =>
    (
      await sendLoad(
        server.url,
        [{ path: `/view/${page.owner.publicId}`, headers: { 'accept-encoding': 'br' } }],
        LOAD_SECONDS,
      )
    ).perSecond;
  await pageRate();
  const idle = await pageRate();
  const waits: number[] = [];
  let [asked, stopped] = [0, false];
  const visitors = Array.from({ length: VISITORS }, async () => {
    while (!stopped) {
      // Each is new to the models. A visitor reads a reply before asking again.
      const question = `${queries[asked % queries.length]} ${++asked}`;
      waits.push(await time(() => page.chat(question)));
      await setTimeout(500);
    }
  });
  const busy = await pageRate();
  stopped = true;
  await Promise.all(visitors);
  console.log(`\nWith ${VISITORS} visitors asking at once`);
  console.table({
    'questions, and replies': `${asked}, ${waits.length}`,
    'longest wait, ms': Math.round(Math.max(...waits)),
    "the public page's rate, to idle": Number((busy / idle).toFixed(2)),
    "the server's peak memory, MB": peakMegabytes(server.pid),
  });
}
