import { type Owner, ok } from './client.ts';
import { changeCard } from './stale.ts';
import { servePages } from './website.ts';

export const [OLD_PHONE, NEW_PHONE] = ['0113 496 0001', '0113 496 0009'];

/** Reads a website whose page on repairs repeats the phone number. The server must allow loopback addresses. */
export async function readShopWithPhone(owner: Owner) {
  const site = await servePages({
    '/': `<main><p>Plants by post.</p></main><footer>Phone: ${OLD_PHONE}</footer>`,
  });
  const { jobId } = await ok(owner.post('/api/website/read', { urls: [site.url] }));
  const { detailsCardId } = (await owner.finish(jobId)).result;
  await site.close();
  const { detail } = await ok(owner.get(`/api/knowledge/${detailsCardId}`));
  const repairs = await owner.addCard({
    title: 'Repairs',
    detail: `<h2>How do I book a repair?</h2><p>To book a repair, ring ${OLD_PHONE}.</p><h2>Do you sharpen shears?</h2><p>We sharpen shears for $8.</p>`,
    useInChat: true,
  });
  return {
    repairs,
    details: { id: detailsCardId, detail },
    setPhone: (phone: string) => changeCard(owner, detailsCardId, detail.replace(/<a [^>]*>.*?<\/a>/, phone)),
  };
}
