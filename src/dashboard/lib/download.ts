import type { MouseEvent } from 'react';
import { api, messageOf } from './api.ts';
import { onThisSite } from './tab.ts';
import { toastError } from './toast.tsx';

interface DownloadLink {
  href: string;
  download: true;
  onClick(event: MouseEvent): void;
}

/** The props of a link to a file. A browser hides why a download was refused, so the session is checked first. */
export function downloadLink(path: string): DownloadLink {
  const href = onThisSite(path);
  return {
    href,
    download: true,
    onClick(event) {
      event.preventDefault();
      api.get('/api/session').then(
        () => Object.assign(document.createElement('a'), { href, download: '' }).click(),
        (error: unknown) => toastError(`Nothing was downloaded. ${messageOf(error)}`),
      );
    },
  };
}
