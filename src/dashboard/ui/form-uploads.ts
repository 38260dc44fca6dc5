import { createContext, useCallback, useEffect, useState } from 'react';

/** Tells the form of an upload, which gives whether all of it arrived. */
export type TrackUpload = (upload: Promise<boolean>) => void;

export interface Uploads {
  underWay: boolean;
  track: TrackUpload;
}

export const FormUploads = createContext<Uploads>({ underWay: false, track: () => undefined });

/** Holds a form's saving back until its uploads are in. If one fails, nothing is saved without it. */
export function useSaveAfterUploads(onSave: () => void): Uploads & { waiting: boolean; save(): void } {
  const [count, setCount] = useState(0);
  const [waiting, setWaiting] = useState(false);

  const track = useCallback<TrackUpload>(async (upload) => {
    setCount((count) => count + 1);
    if (!(await upload)) setWaiting(false);
    setCount((count) => count - 1);
  }, []);

  // An effect, because only the next render's `onSave` knows the text with the picture in it.
  useEffect(() => {
    if (!waiting || count > 0) return;
    setWaiting(false);
    onSave();
  }, [waiting, count, onSave]);

  return { underWay: count > 0, track, waiting, save: () => (count > 0 ? setWaiting(true) : onSave()) };
}
