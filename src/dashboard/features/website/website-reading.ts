import { useState } from 'react';
import type { Job, JobStarted } from '../../../contract/jobs.ts';
import type { PagesToRead, WebsiteRead, WebsiteScan } from '../../../contract/transfer.ts';
import { api } from '../../lib/api.ts';
import { plural } from '../../lib/format.ts';
import { type FollowedJob, useJob } from '../../lib/job.ts';
import { refresh } from '../../lib/query-client.ts';
import { toast, toastError } from '../../lib/toast.tsx';

export interface WebsiteReading {
  /** Undefined until the owner begins. */
  address: string | undefined;
  scan: FollowedJob<string, WebsiteScan>;
  reading: FollowedJob<PagesToRead, WebsiteRead>;
  /** The reading goes on with its dialog closed. */
  hidden: boolean;
  open(): void;
  find(address: string): void;
  close(): void;
}

export function countPagesRead(read: WebsiteRead | undefined): number {
  return read?.cardIds.filter((id) => id !== read.detailsCardId).length ?? 0;
}

function report({ result, error }: Job<WebsiteRead>): void {
  const { skipped = [] } = result ?? {};
  const leftOut = skipped.length > 0 ? `, and left out ${skipped.length}` : '';
  if (error) toastError(error);
  else toast(`Askwell read ${plural(countPagesRead(result), 'page')} of your website${leftOut}.`);
}

/** From a website's address to its cards: the search for pages, then the reading of those chosen. */
export function useWebsiteReading(): WebsiteReading {
  const [address, setAddress] = useState<string>();
  const [hidden, setHidden] = useState(false);
  const scan = useJob<WebsiteScan, string>((url) => api.post<JobStarted>('/api/website/scan', { url }));
  const reading = useJob<WebsiteRead, PagesToRead>(
    (body) => api.post<JobStarted>('/api/website/read', body),
    {
      resume: 'read-website',
      onEnd(job) {
        void refresh('cards');
        if (!hidden) return;
        report(job);
        forget();
      },
    },
  );

  function forget(): void {
    scan.abandon();
    setAddress(undefined);
    setHidden(false);
    scan.reset();
    reading.reset();
  }

  return {
    address,
    scan,
    reading,
    hidden,
    open: () => (hidden ? setHidden(false) : setAddress('')),
    find(url) {
      setAddress(url);
      scan.start(url);
    },
    close: () => (reading.running ? setHidden(true) : forget()),
  };
}
