import { setTimeout } from 'node:timers/promises';
import { type Owner, ok } from './client.ts';

/** Waits until the FAQs have been compared with every card that has changed. */
export async function staleChecked(owner: Owner) {
  const isChecking = async () =>
    (await ok(owner.get('/api/jobs'))).some(({ name }: { name: string }) => name === 'check-stale');
  while (await isChecking()) await setTimeout(25);
}

export async function changeCard(owner: Owner, id: string, detail: string) {
  await ok(owner.put(`/api/content-cards/${id}`, { contentCardData: { detail } }));
  await staleChecked(owner);
}
