import { residentMegabytes, type Server } from './servers.ts';

/** Samples the server's size while the work runs, and gives the largest. */
export async function peakDuring(server: Server, work: () => Promise<unknown>): Promise<number> {
  const samples: Promise<number>[] = [];
  const timer = setInterval(() => samples.push(residentMegabytes(server)), 250);
  await work().finally(() => clearInterval(timer));
  return Math.max(await residentMegabytes(server), ...(await Promise.all(samples)));
}
