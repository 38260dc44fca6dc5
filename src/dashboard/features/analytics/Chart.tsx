import { type PointerEvent, type ReactNode, useState } from 'react';
import type { Figure, Timeline } from '../../../contract/analytics.ts';
import { formatCount } from '../../../contract/limits.ts';
import { formatDay } from '../../lib/dates.ts';
import classes from './analytics.module.css';

const LEVELS = 4;
const MOST_DATES = 6;
const DATES = {
  day: {
    axis: { month: 'short', day: 'numeric' },
    tip: { weekday: 'short', month: 'short', day: 'numeric' },
  },
  month: { axis: { month: 'short', year: 'numeric' }, tip: { month: 'long', year: 'numeric' } },
} as const;

/** The smallest round distance between levels at which the highest value fits. */
function roundStep(highest: number): number {
  const least = Math.max(1, highest / LEVELS);
  const unit = 10 ** Math.floor(Math.log10(least));
  const steps = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8].map((times) => times * unit);
  return steps.find((step) => step >= least && Number.isInteger(step)) ?? 10 * unit;
}

interface Props {
  timeline: Timeline;
  figure: Figure;
  label: string;
  /** Whether the last point is still growing. */
  unfinished: boolean;
}

/** A line over time, read with the pointer or the arrow keys. */
export function Chart({ timeline: { interval, points }, figure, label, unfinished }: Props): ReactNode {
  const [picked, setPicked] = useState<number>();
  const last = points.length - 1;
  const step = roundStep(Math.max(...points.map((point) => point[figure])));
  const marks = points.map((point, index) => ({
    day: point.day,
    value: formatCount(point[figure]),
    x: last === 0 ? 50 : (100 * index) / last,
    y: (100 * point[figure]) / (step * LEVELS),
  }));
  const path = (part: typeof marks): string => part.map(({ x, y }) => `${x},${100 - y}`).join(' ');

  const every = Math.ceil(points.length / MOST_DATES);
  const dated = marks.filter((_, index) => index % every === Math.floor(every / 2));
  const mark = marks[Math.min(picked ?? last, last)];
  if (!mark) return null;
  const when = formatDay(mark.day, DATES[interval].tip);

  function follow({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPicked(Math.max(0, Math.round((last * (clientX - left)) / width)));
  }

  return (
    <div
      className={classes.chart}
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPicked(undefined)}
    >
      {Array.from({ length: LEVELS + 1 }, (_, level) => level * step).map((value) => (
        <div
          key={value}
          className={classes.level}
          style={{ bottom: `${(100 * value) / (step * LEVELS)}%` }}
          aria-hidden
        >
          <span>{value.toLocaleString('en-US', { notation: 'compact', maximumFractionDigits: 1 })}</span>
        </div>
      ))}
      {dated.map(({ day, x }, index) => (
        <span
          key={day}
          className={classes.date}
          style={{ left: `${x}%` }}
          data-minor={index % 2 === 1}
          aria-hidden
        >
          {formatDay(day, DATES[interval].axis)}
        </span>
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {last > 0 && <polygon points={`0,100 ${path(marks)} 100,100`} />}
        <polyline points={path(unfinished ? marks.slice(0, -1) : marks)} />
        {unfinished && <polyline points={path(marks.slice(-2))} strokeDasharray="4 4" />}
      </svg>
      <input
        type="range"
        aria-label={`${label} by ${interval}`}
        aria-valuetext={`${when}: ${mark.value}`}
        max={last}
        value={picked ?? last}
        onChange={({ target }) => setPicked(target.valueAsNumber)}
        onFocus={() => setPicked(picked ?? last)}
        onBlur={() => setPicked(undefined)}
      />
      {(picked !== undefined || last === 0) && (
        <>
          <div className={classes.dot} style={{ left: `${mark.x}%`, bottom: `${mark.y}%` }} />
          <div
            className={classes.tip}
            style={{ left: `${mark.x}%`, bottom: `${mark.y}%`, translate: `-${mark.x}%` }}
            aria-hidden
          >
            {when}
            <strong>
              {label}: {mark.value}
            </strong>
          </div>
        </>
      )}
    </div>
  );
}
