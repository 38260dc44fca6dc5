import { describe, expect, it } from 'vitest';
import { BUILT_IN_WRITER as writer } from './index.ts';

describe('summarize', () => {
  it('gives a few of the card’s own sentences, in order', async () => {
    const sentences = [
      'Hello.',
      'Delivery takes 3 days.',
      'That is all.',
      'Delivery costs $5.',
      'Smile.',
      'We pack each delivery by hand.',
      'We accept cash.',
    ];
    expect(await writer.summarize({ title: 'Delivery', text: sentences.join(' ') })).toBe(
      '• Delivery takes 3 days.\n• Delivery costs $5.\n• We pack each delivery by hand.\n• We accept cash.',
    );
  });

  it('makes no point of a heading', async () => {
    const text = 'When is the shop open?\nMonday to Friday, 9 to 5\nParking\nYou can park behind the shop.';
    expect(await writer.summarize({ title: 'Visit', text })).toBe(
      '• Monday to Friday, 9 to 5\n• You can park behind the shop.',
    );
  });

  it('does not turn a ban into advice', async () => {
    const text = 'Guests may not:\nSmoke in the rooms.\nLight candles in the rooms.';
    expect(await writer.summarize({ title: 'Rules', text })).toBe('• Guests may not: Smoke in the rooms.');
  });

  it('shortens a card that is one endless line', async () => {
    expect(await writer.summarize({ title: '', text: '茶'.repeat(5000) })).toMatch(/^• 茶{1,300}…$/);
  });
});
