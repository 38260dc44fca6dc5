import { useEffect, useRef, useState } from 'react';
import { api, messageOf } from '../../lib/api.ts';
import { refresh } from '../../lib/query-client.ts';
import { toastError } from '../../lib/toast.tsx';

export interface Upload {
  id: number;
  name: string;
  ended: boolean;
  error?: string;
  leftOut?: string[];
}

export interface Uploads {
  /** Undefined while the dialog is closed. */
  list: Upload[] | undefined;
  /** Opens the dialog, also with no files. */
  add(files: File[]): void;
  close(): void;
}

/** Turns files into cards. It goes on when its dialog is closed, and then reports failures as toasts. */
export function useUploads(): Uploads {
  const [list, setList] = useState<Upload[]>();
  const queue = useRef({ count: 0, last: Promise.resolve() });

  const inView = useRef<Upload[]>(undefined);
  useEffect(() => {
    inView.current = list;
    return () => {
      inView.current = undefined;
    };
  }, [list]);

  async function send(id: number, file: File): Promise<void> {
    const { error, leftOut }: Partial<Upload> = await api
      .upload<{ leftOut: string[] }>('/api/content-cards/upload', file)
      .catch((error: unknown) => ({ error: messageOf(error) }));
    if (error && !inView.current?.some((upload) => upload.id === id)) toastError(`${file.name}: ${error}`);
    setList((all) =>
      all?.map((upload) => (upload.id === id ? { ...upload, ended: true, error, leftOut } : upload)),
    );
    if (id === queue.current.count) void refresh('cards');
  }

  function add(files: File[]): void {
    const added = files.map((file) => {
      const id = ++queue.current.count;
      // One at a time, so that the cards are in the order of the files.
      queue.current.last = queue.current.last.then(() => send(id, file));
      return { id, name: file.name, ended: false };
    });
    setList((all = []) => [...all, ...added]);
  }

  return { list, add, close: () => setList(undefined) };
}
