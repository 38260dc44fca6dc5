import { findAllModels } from '../support/models.ts';
import { ALLOW_LOOPBACK } from '../support/website.ts';
import { DOG_GROOMER } from '../support/websites/dog-groomer.ts';
import { GUEST_HOUSE } from '../support/websites/guest-house.ts';
import { serveWebsite } from '../support/websites/index.ts';
import { PHYSIOTHERAPIST } from '../support/websites/physiotherapist.ts';
import { button, expect, test } from './fixtures.ts';

const models = await findAllModels('the browser tests of whole websites');
test.skip(!models);
test.use({ settings: { ...ALLOW_LOOPBACK, ...models } as Record<string, string> });

const WEBSITES = [
  {
    name: 'Muddy Paws Grooming',
    language: 'en',
    pages: DOG_GROOMER,
    answers: [
      [/opening hours/, /8\.30am.*5\.30pm.*9am.*2pm/s],
      [/phone number/, /0117 496 0321/],
      [/email/, /hello@muddypaws\.example/],
      [/Where are you/, /14 Orchard Lane.*BS7 8QT/s],
      [/prices|cost/, /£28.*£42.*£35.*£52.*£45.*£68/s],
      [/park/, /two free parking spaces/],
      [/pay/, /cash, debit and credit cards/],
      [/gift/, /valid for 12 months/],
    ],
    leavesQuestions: true,
    neverSaid:
      /£100|Cleaner sofas|fresh new look|good hair day|bring my dog|your name|What breed|cookies|Pixel Kennel/,
  },
  {
    name: 'Physiotherapie am Lindenhof',
    language: 'de',
    pages: PHYSIOTHERAPIST,
    answers: [
      [/Öffnungszeiten/, /7:30.*19:00.*15:00/s],
      [/Telefonnummer/, /0221 4710 382/],
      [/E-Mail/, /praxis@physio-lindenhof\.example/],
      [/Wo finde ich/, /Lindenhofstraße 27.*50823 Köln/s],
      [/Preise|kostet/, /34,00.*39,00.*26,00.*58,00/s],
      [/absagen/, /24 Stunden vorher/],
      [/bezahlen/, /bar oder mit EC-Karte/],
      [/Gutschein/, /drei Jahre gültig/],
    ],
    leavesQuestions: true,
    neverSaid: /Beste Praxis|Nicht mit uns|Gönnen Sie sich|Wie heißen Sie|zurückrufen|verlinkter Seiten/,
  },
  {
    name: 'Le Clos des Figuiers',
    language: 'fr',
    pages: GUEST_HOUSE,
    answers: [
      [/téléphone/, /04 65 71 30 48/],
      [/mail/, /bonjour@closdesfiguiers\.example/],
      [/Où/, /215 chemin des Oliviers.*Lourmarin/s],
      [/tarifs|prix|coûte/, /95.*120.*160.*195/s],
      [/arriv/, /entre 16h et 19h/],
      [/annul/, /14 jours avant.*pas remboursé/s],
      [/petit-déjeuner/, /compris dans le prix/],
      [/chien|anima/, /ne sont pas acceptés/],
    ],
    leavesQuestions: false,
    neverSaid: /trois chats|preniez le temps|parenthèse de douceur|goût des bonnes choses|droits réservés/,
  },
] as const;

for (const { name, language, pages, answers, leavesQuestions, neverSaid } of WEBSITES) {
  test(`${name} goes from its address to a published page`, async ({ dashboard: page, owner }) => {
    test.slow();
    const site = await serveWebsite(pages);
    await page.goto('/knowledge');
    await page.getByLabel("Your website's address").fill(site.url);
    await button(page, 'Draft my FAQs').click();
    const review = page.getByRole('link', { name: 'Review drafts' });
    await expect(review).toBeVisible({ timeout: 240_000 });
    await site.close();
    const rest = leavesQuestions
      ? page.getByRole('list', { name: 'Open questions' })
      : page.getByText('No common question is left.');
    await expect(rest).toBeVisible({ timeout: 60_000 });
    await button(page, 'Use for my page').click();
    await expect(page.getByText('Your page now matches your website.')).toBeVisible();

    await review.click();
    await button(page, 'Publish all').click();
    await button(page, 'Save choice').click();

    await page.goto(`/view/${owner.publicId}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    const published = await page
      .locator('details')
      .evaluateAll((all) => all.map((faq) => [faq.querySelector('summary')?.textContent, faq.textContent]));
    for (const [question, fact] of answers)
      expect.soft(published).toContainEqual([expect.stringMatching(question), expect.stringMatching(fact)]);
    expect(published.join('\n')).not.toMatch(neverSaid);
  });
}
