import { expect, test, vi } from 'vitest';
import { startAskwell } from '../../../../test/support/askwell.ts';
import { type Client, ok } from '../../../../test/support/client.ts';
import { stopClock } from '../../../../test/support/clock.ts';
import { addColleague, addWriter } from '../../../../test/support/colleague.ts';
import { startMailServer, tokenIn } from '../../../../test/support/mail-server.ts';
import { changeCard } from '../../../../test/support/stale.ts';
import { queueWeeklyMails } from './subscriptions.ts';

const subscribe = (member: Client) => ok(member.put('/api/weekly-mail', { wanted: true }));

test("on Monday morning in the site's zone, each member who wants it gets one mail, unless the week was empty", async () => {
  stopClock();
  vi.setSystemTime('2031-03-05T12:00Z');
  const mailServer = await startMailServer();
  const askwell = await startAskwell({ SMTP_URL: mailServer.url });
  const owner = await askwell.owner();
  const { publicId } = owner;
  await owner.settings({ pageName: 'Bakery', timeZone: 'America/New_York' });
  const [writer, colleague] = [await addWriter(owner), await addColleague(owner)];
  for (const member of [owner, writer]) await subscribe(member);
  expect(await ok(colleague.get('/api/weekly-mail'))).toEqual({ wanted: false });

  const quote = 'Delivery to Canada costs $5.';
  const card = await owner.addCard({ detail: `<p>${quote}</p>` });
  await owner.addFaq({
    question: 'What is delivery to Canada?',
    answer: quote,
    sources: [{ cardId: card.id, quote }],
  });
  await changeCard(owner, card.id, '<p>Delivery to Canada costs $7.</p>');
  const hours = await owner.addFaq({ question: 'When are you open?' });
  await ok(writer.put(`/api/faqs/${hours.id}/proposal`, { answer: '<p>Always.</p>' }));
  const visit = (path: string, body = {}) =>
    ok(askwell.visitor().post(path, { publicId, visitorId: 'visitor-1', ...body }));
  await visit('/api/log-visit');
  await visit(`/api/log-faq-click/${publicId}`, { faqId: hours.id });
  await visit('/api/chat', { message: 'Can I bring my parrot?' });
  await ok(owner.get('/api/gaps'));

  async function weeklyMailsAt(time: string) {
    const settled = () => expect.poll(() => ok(owner.get('/api/jobs'))).toEqual([]);
    vi.setSystemTime(time);
    await settled();
    mailServer.mails.length = 0;
    await Promise.all([queueWeeklyMails(askwell.deps), queueWeeklyMails(askwell.deps)]);
    await settled();
    return mailServer.mails.map(({ to, text }) => ({ to: to.join(), text: text.replaceAll('\r', '') }));
  }

  expect(await weeklyMailsAt('2031-03-07T12:00Z')).toEqual([]);
  expect(await weeklyMailsAt('2031-03-10T10:00Z')).toEqual([]);
  const mails = await weeklyMailsAt('2031-03-10T11:30Z');
  expect(mails.map(({ to }) => to).sort()).toEqual([owner.email, writer.email].sort());
  const mail = mails.find(({ to }) => to === owner.email)?.text as string;
  for (const text of [
    'Subject: Bakery: the week of 3 March',
    '1 visitor, 1 answer read, 1 question to the chatbot\n- When are you open? (1 time)',
    'New questions without an answer\n- Can I bring my parrot?',
    'Answers that may be out of date\n- What is delivery to Canada?',
    'Changes that wait for your approval\n- When are you open?',
    'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
  ])
    expect(mail).toContain(text);
  expect(mails.find(({ to }) => to === writer.email)?.text).not.toContain('approval');
  expect(await weeklyMailsAt('2031-03-10T12:30Z')).toEqual([]);
  // The answer and the proposal still wait, but nothing has happened.
  expect(await weeklyMailsAt('2031-03-17T12:00Z')).toEqual([]);

  // As mail programs post it: without a cookie, in either kind of form.
  const multipart = new FormData();
  multipart.set('List-Unsubscribe', 'One-Click');
  for (const body of [new URLSearchParams('List-Unsubscribe=One-Click'), multipart]) {
    const reply = await fetch(`${askwell.url}/unsubscribe?token=${tokenIn(mail)}`, { method: 'POST', body });
    expect(reply.status).toBe(200);
  }
  await visit('/api/log-visit');
  await ok(owner.get('/api/gaps'));
  expect(await weeklyMailsAt('2031-03-24T12:00Z')).toMatchObject([{ to: writer.email }]);

  expect(await ok(writer.post('/api/weekly-mail/send'))).toEqual({ sent: false });
  await ok(writer.post('/api/sites', { pageName: 'Own' }));
  await ok(writer.post(`/api/sites/${publicId}/leave`));
  expect(await askwell.deps.db.selectFrom('weekly_mails').selectAll().execute()).toEqual([]);
});

test('without a mail server, asking for the mail says what is missing', async () => {
  const owner = await (await startAskwell()).owner();
  expect((await owner.put('/api/weekly-mail', { wanted: true })).body.message).toContain('SMTP_URL');
});
