import { buildAskwell } from '../app.ts';
import type { Config } from '../config.ts';
import { errorCode, errorMessage, OperatorError } from '../platform/errors/errors.ts';
import { SECOND } from '../platform/time/durations.ts';

/** How long open requests may take to finish once the process is told to stop. */
const DRAIN_MS = 15 * SECOND;

function explain(error: unknown, { host, port }: Config): OperatorError {
  const reasons: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use. Stop the program that uses it, or set PORT to another number.`,
    EACCES: `This user may not listen on port ${port}. Set PORT to a number above 1023.`,
  };
  return new OperatorError(
    reasons[errorCode(error)] ?? `Askwell cannot listen on HOST ${host} (${errorMessage(error)}).`,
  );
}

export async function serve(config: Config): Promise<void> {
  const { app, deps } = await buildAskwell(config);
  await app.ready();
  try {
    await app.listen({ host: config.host, port: config.port });
  } catch (error) {
    await app.close();
    throw explain(error, config);
  }
  console.log(`Askwell is ready at ${config.publicUrl}`);

  // The listeners stay: a second signal, as npm forwards one, must not cut the shutdown short.
  const signal = await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  deps.log.info({ signal }, 'stopping');
  setInterval(() => app.server.closeIdleConnections(), 100).unref();
  setTimeout(() => app.server.closeAllConnections(), DRAIN_MS).unref();
  await app.close();
}
