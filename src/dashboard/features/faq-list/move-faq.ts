import { arrayMove } from '@dnd-kit/sortable';
import { api, messageOf } from '../../lib/api.ts';
import { queryClient, refresh } from '../../lib/query-client.ts';
import { toastError } from '../../lib/toast.tsx';
import { faqsQuery } from '../answers/queries.ts';

// Each move builds on the one before it, so they must reach the server in their order.
let saving: Promise<unknown> = Promise.resolve();

/** Shows the new order at once and saves it. The move is made in the whole list, whatever a filter hides. */
export function moveFaq(movedId: number, ontoId: number): void {
  const all = queryClient.getQueryData(faqsQuery.queryKey);
  if (!all || movedId === ontoId) return;
  const indexOf = (id: number): number => all.findIndex((faq) => faq.id === id);
  const moved = arrayMove(all, indexOf(movedId), indexOf(ontoId));
  const places = moved.flatMap(({ id, order }, index) =>
    order === index + 1 ? [] : { id, order: index + 1 },
  );

  void queryClient.cancelQueries(faqsQuery);
  queryClient.setQueryData(
    faqsQuery.queryKey,
    moved.map((faq, index) => ({ ...faq, order: index + 1 })),
  );
  saving = saving
    .then(() => api.post('/api/faqs/reorder', { faqs: places }))
    .catch((error: unknown) => {
      toastError(`The new order was not saved. ${messageOf(error)}`);
      return refresh('faqs');
    });
}
