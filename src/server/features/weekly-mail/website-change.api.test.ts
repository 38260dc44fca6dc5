import { expect, onTestFinished, test } from 'vitest';
import { startAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { startMailServer } from '../../../../test/support/mail-server.ts';
import { ALLOW_LOOPBACK, servePages, shopPage } from '../../../../test/support/website.ts';

const delivery = (price: number) =>
  shopPage('Shop', `<p>Delivery costs $${price}. We pack every order by hand, with care.</p>`);
const repairs = (text: string) => shopPage('Repairs', `<p>We mend what we have sold you, ${text}.</p>`);

test("a change on the website reaches the owner's weekly mail without their doing anything", async () => {
  const site = await servePages({ '/': delivery(5), '/repairs': repairs('in our own workshop') });
  onTestFinished(site.close);
  const { url, mails } = await startMailServer();
  const settings = { ...ALLOW_LOOPBACK, SMTP_URL: url };
  const first = await startAskwell(settings);
  const owner = await first.owner();
  await ok(owner.put('/api/weekly-mail', { wanted: true }));
  await owner.finish((await ok(owner.post('/api/website/read', { urls: [site.url] }))).jobId);
  await owner.addCard({ title: 'Repairs', url: `${site.url}/repairs`, detail: '<p>My own words.</p>' });
  await owner.addFaqs([
    { question: 'How much is delivery?', answer: '<p>It is $5.</p>' },
    { question: 'What if you are late?', answer: '<p>You get a $5 voucher.</p>' },
    { question: 'Can I bring a dog?', answer: '<p>Yes.</p>' },
    { question: 'May we bring dogs?', answer: '<p>No.</p>' },
  ]);

  site.pages['/'] = delivery(7);
  await first.deps.db.updateTable('card_sources').set({ tried_at: 0 }).execute();
  await first.deps.db.updateTable('cards').set({ updated_at: 0 }).execute();
  await startAskwell(first.settings);
  await expect.poll(() => mails.length, { timeout: 60_000 }).toBe(1);

  await ok(owner.post('/api/weekly-mail/send'));
  const mail = mails[1].text.replaceAll('\r', '');
  for (const text of [
    'out of date\n- How much is delivery?\n  It says "$5"\n  The card "Shop" now says "Delivery costs $7."',
    'also mention something that has changed\n- What if you are late?',
    'contradict each other\n- Can I bring a dog? (Yes)\n  May we bring dogs? (No)',
    'behind your website\n- Repairs: Its page says something else.',
  ])
    expect(mail).toContain(text);
});
