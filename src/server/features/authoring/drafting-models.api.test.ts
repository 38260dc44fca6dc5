import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { findAllModels } from '../../../../test/support/models.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';

const models = await findAllModels('drafting with all models');

describe.skipIf(!models)('with all models', { timeout: 180_000 }, () => {
  const askwell = sharedAskwell(models);

  async function pairsFrom(title, ...paragraphs) {
    const owner = await askwell.owner();
    await owner.addCard({ title, detail: paragraphs.map((text) => `<p>${text}</p>`).join('') });
    await owner.generate();
    return Object.fromEntries(
      (await owner.faqs()).map(({ question, answer }) => [question, htmlToText(answer)]),
    );
  }

  // It comes first, and so starts while the models load.
  test('a job waits for the models, and says so for as long as they load', async () => {
    const owner = await askwell.owner();
    await owner.addCard({ title: 'Notes', detail: '<p>We accept Visa and cash.</p>' });
    const { jobId } = await ok(owner.post('/api/ai/generate-faqs', {}));
    for (;;) {
      const { result } = await ok(owner.get(`/api/jobs/${jobId}`));
      if ((await ok(owner.get('/api/ai/status'))).answering !== 'loading') break;
      if (result) expect(result).toMatchObject({ waitingForModels: true, created: 0 });
      await setTimeout(100);
    }
    expect((await owner.finish(jobId)).result).not.toHaveProperty('waitingForModels');
    expect(await owner.faqs()).toMatchObject([{ question: 'How can I pay?' }]);
  });

  test('a policy without headings gives a draft for each thing that it settles', async () => {
    const pairs = {
      'How long does delivery take?': 'Most parcels reach you in two to four working days.',
      'How can I pay?': 'We accept Visa and cash.',
      'Can I bring my dog?': 'Dogs are welcome. However, they must be on a lead.',
    };
    expect(await pairsFrom('Notes', ...Object.values(pairs))).toEqual(pairs);
  });

  test('so does one in German', async () => {
    const pairs = {
      'Wo kann ich parken?': 'Hinter dem Haus stehen fünf kostenlose Parkplätze bereit.',
      'Welche Sprachen sprechen Sie?': 'Wir sprechen in der Praxis Deutsch, Englisch und Türkisch.',
    };
    expect(await pairsFrom('Für Patienten', ...Object.values(pairs))).toEqual(pairs);
  });

  test('days off in each week say nothing of public holidays', async () => {
    const pairs = { 'Which days are you closed?': 'We are closed on Sundays and Mondays.' };
    expect(await pairsFrom('Notes', ...Object.values(pairs))).toEqual(pairs);
  });

  test('a stray word raises no question', async () => {
    const pairs = await pairsFrom(
      'Electrical repair and installation',
      'We look after your event from first arrival to final track.',
      'On opening day the line wrapped the parking lot.',
      'Our electricians install EV chargers that have Wi-Fi.',
    );
    expect(Object.keys(pairs).join()).not.toMatch(/track|park|Wi-Fi/i);
  });
});
