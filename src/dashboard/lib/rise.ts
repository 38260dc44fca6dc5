import { useEffect, useEffectEvent, useRef } from 'react';

/** Calls `onRise` when a known count grows. What that returns is called when the count next changes. */
export function useRise(count: number | undefined, onRise: (by: number) => (() => void) | undefined): void {
  const known = useRef(count);
  const rise = useEffectEvent(onRise);
  useEffect(() => {
    const by = count === undefined ? 0 : count - (known.current ?? count);
    known.current = count;
    return by > 0 ? rise(by) : undefined;
  }, [count]);
}
