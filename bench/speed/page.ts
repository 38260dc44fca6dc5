import { signUp } from '../../test/support/client.ts';
import { compareWithBare } from './support/cached-page.ts';
import { madeUpFaqs } from './support/content.ts';
import { startAskwell, withServers } from './support/servers.ts';

/** A small site's page, and one answer's own. */
export function run(): Promise<void> {
  return withServers(async (track) => {
    const askwell = track(await startAskwell());
    const owner = await signUp(askwell.url);
    await owner.addFaqs(madeUpFaqs(50, 1));
    const [{ url }] = await owner.faqs();
    await compareWithBare(askwell, `/view/${owner.publicId}`, 'A page of 50 FAQs');
    await compareWithBare(askwell, new URL(url).pathname, "An answer's page");
  });
}
