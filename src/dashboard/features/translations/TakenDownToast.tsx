import { useNavigate } from 'react-router';
import { plural } from '../../lib/format.ts';
import { useRise } from '../../lib/rise.ts';
import { toastWithAction } from '../../lib/toast.tsx';
import { useTranslationsDue } from './queries.ts';

/** Says that a change of an FAQ has taken translations off the page, on whichever screen it was saved. */
export function TakenDownToast(): null {
  const navigate = useNavigate();
  useRise(useTranslationsDue()?.withheld, (by) =>
    toastWithAction(
      `${plural(by, 'translation is', 'translations are')} off your page until updated.`,
      'Update',
      () => void navigate('/translations?show=outdated'),
    ),
  );
  return null;
}
