import { screenPath } from '../../../contract/site-choice.ts';
import { withStorage } from '../../lib/tab.ts';
import { toast } from '../../lib/toast.tsx';

/** Loads the dashboard anew, so that nothing still under way for one site can reach the other. */
export function openSite(publicId: string, screen: string, news: string): void {
  withStorage(() => sessionStorage.setItem('news', news));
  location.assign(screenPath(screen, publicId));
}

/** Says what `openSite` had to tell. */
export function tellNews(): void {
  withStorage(() => {
    const news = sessionStorage.getItem('news');
    sessionStorage.removeItem('news');
    if (news) toast(news);
  });
}
