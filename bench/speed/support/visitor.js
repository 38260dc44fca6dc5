// A process that keeps opening one page. Sent a message, it answers with its longest wait since the message before.
import { setTimeout } from 'node:timers/promises';

const [, , address = ''] = process.argv;
let longest = 0;
process.on('message', () => {
  process.send?.(Math.round(longest));
  longest = 0;
});

while (process.connected) {
  const start = performance.now();
  await (await fetch(address)).arrayBuffer();
  longest = Math.max(longest, performance.now() - start);
  await setTimeout(20);
}
