import { htmlToText } from '../reading/plain-text.ts';

const BULLET = /^(?:[-*–]\s+|[•・]\s*|\d+[.)]\s+)/;

/** The different points of a list that a model wrote, as plain text. */
export function pointsIn(reply: string): string[] {
  const lines = htmlToText(reply.replaceAll('\n', '<br>'))
    .replace(/\*\*|^```.*/gm, '')
    .split('\n');
  // Lines around a list are the model's own remarks.
  const bullets = lines.filter((line) => BULLET.test(line));
  const points = (bullets.length > 0 ? bullets : lines).map((line) => line.replace(BULLET, ''));
  return [...new Set(points)].filter(Boolean);
}
