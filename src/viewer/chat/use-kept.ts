import { type Dispatch, type SetStateAction, useEffect, useState } from 'react';
import type { ChatOptions } from './options.ts';

function read<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

/** State that outlasts a reload or a visit to another page, for this tab. `revive` adapts what was kept. */
export function useKept<Value>(
  { publicId, mayStore }: ChatOptions,
  name: string,
  initial: Value,
  revive = (kept: Value): Value => kept,
): [Value, Dispatch<SetStateAction<Value>>] {
  const key = `askwell-${name}-${publicId}`;
  const [value, setValue] = useState(() => revive((mayStore ? read<Value>(key) : undefined) ?? initial));
  useEffect(() => {
    try {
      if (mayStore) sessionStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Browsers may refuse storage to a frame on another site.
    }
  }, [key, mayStore, value]);
  return [value, setValue];
}
