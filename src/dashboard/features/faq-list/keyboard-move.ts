import { arrayMove } from '@dnd-kit/sortable';
import { clamp, useCallbackRef } from '@mantine/hooks';
import { type DOMAttributes, useState } from 'react';
import type { Faq } from '../../../contract/faqs.ts';
import { moveFaq } from './move-faq.ts';

/** A number moves the held FAQ by that many places. */
type Command = 'pickUp' | 'drop' | 'cancel' | 'leave' | number;
export type Steer = (id: number, command: Command) => void;

const KEYS: Record<string, Command> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
  Escape: 'cancel',
};

export function handleKeys(id: number, held: boolean, steer: Steer): DOMAttributes<HTMLElement> {
  return {
    // A click that no pointer made: Space, Enter or a screen reader.
    onClick: ({ detail }) => detail === 0 && steer(id, held ? 'drop' : 'pickUp'),
    onBlur: () => held && steer(id, 'leave'),
    onKeyDown(event) {
      const command = KEYS[event.key];
      if (!held || !command) return;
      event.preventDefault();
      steer(id, command);
    },
  };
}

interface KeyboardMove {
  /** The list with the held FAQ where it would be dropped. */
  shown: Faq[];
  heldId?: number;
  follow?: { id: number };
  announcement: string;
  steer: Steer;
}

/** Moves an FAQ by counting places. Dragging measures rows instead, and a long list draws only a few of them. */
export function useKeyboardMove(faqs: Faq[]): KeyboardMove {
  const [held, setHeld] = useState<{ id: number; to: number }>();
  const [follow, setFollow] = useState<{ id: number }>();
  const [announcement, announce] = useState('');
  const indexOf = (id: number): number => faqs.findIndex((faq) => faq.id === id);
  const within = (index: number): number => clamp(index, 0, faqs.length - 1);
  const place = (index: number): string => `position ${index + 1} of ${faqs.length}`;

  const steer = useCallbackRef<Steer>((id, command) => {
    const at = within(held?.id === id ? held.to : indexOf(id));
    if (command === 'pickUp' || typeof command === 'number') {
      const to = command === 'pickUp' ? at : within(at + command);
      setHeld({ id, to });
      setFollow({ id });
      announce(`${command === 'pickUp' ? 'Picked up. ' : ''}Now at ${place(to)}.`);
      return;
    }
    setHeld(undefined);
    announce(command === 'drop' ? `Dropped at ${place(at)}.` : 'Not moved.');
    if (command === 'drop') moveFaq(id, faqs[at]?.id ?? id);
    if (command === 'cancel') setFollow({ id });
  });

  const from = held ? indexOf(held.id) : -1;
  const shown = held && from >= 0 ? arrayMove(faqs, from, within(held.to)) : faqs;
  return { shown, heldId: held?.id, follow, announcement, steer };
}
