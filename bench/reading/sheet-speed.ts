import { readFaqs } from '../../src/server/features/transfer/read-faqs.ts';

async function fastestRead(rows: number): Promise<number> {
  const lines = Array.from(
    { length: rows },
    (_, row) => `What does item ${row} cost?,"It costs ${row} euros, with delivery.",prices`,
  );
  const source = {
    name: 'faqs.csv',
    bytes: Buffer.from(['Question,Answer,Keywords', ...lines].join('\r\n')),
  };
  const times: number[] = [];
  for (let run = 0; run < 5; run++) {
    const start = performance.now();
    await readFaqs(source);
    times.push(performance.now() - start);
  }
  return Math.min(...times);
}

export async function measureSheetSpeed(): Promise<string> {
  const large = await fastestRead(10_000);
  const small = await fastestRead(1000);
  return `10,000 rows take ${(large / small).toFixed(1)} times as long as 1,000 (${Math.round(large)} ms and ${Math.round(small)} ms)`;
}
