import { useReducedMotion } from '@mantine/hooks';
import { type ReactNode, useEffect, useState } from 'react';
import classes from './landing.module.css';

const TICK_MS = 100;

export function TypedHeadline({ lead, typed }: { lead: string; typed: string }): ReactNode {
  const still = useReducedMotion(false, { getInitialValueInEffect: false });
  const [ticks, setTicks] = useState(0);
  const shown = still ? typed.length : ticks;
  const done = shown >= typed.length;

  useEffect(() => {
    if (done) return;
    const timer = setInterval(() => setTicks((before) => before + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [done]);

  // The letters still to come keep their room, so that nothing below moves.
  return (
    <h1 className={classes.headline} aria-label={`${lead} ${typed}`}>
      {lead}
      <br />
      <span className={classes.typed} data-typing={!done || undefined}>
        {typed.slice(0, shown)}
      </span>
      <span style={{ visibility: 'hidden' }}>{typed.slice(shown)}</span>
    </h1>
  );
}
