import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { freePort } from '../support/loopback.ts';

export const SERVER_KEY = 'llama-0123456789abcdef';
export const WINDOW = 2048;

/** llama.cpp's server, with the model that TEST_GGUF names. */
export async function startLlamaServer() {
  const { TEST_GGUF: model, TEST_LLAMA_SERVER: program = 'llama-server' } = process.env;
  if (!model) {
    throw new Error(
      'Set TEST_GGUF to the file of a chat model, such as SmolLM2-1.7B-Instruct. Put llama-server on the path, or name it in TEST_LLAMA_SERVER.',
    );
  }
  const port = await freePort();
  const flags = { model, port, alias: 'local', 'ctx-size': WINDOW, parallel: 1, 'api-key': SERVER_KEY };
  const args = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  await once(child, 'spawn');
  const ended = once(child, 'close');
  let lastWords = '';
  child.stderr.on('data', (chunk) => {
    lastWords = `${lastWords}${chunk}`.slice(-1000);
  });

  const origin = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${origin}/health`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null || child.signalCode) throw new Error(`llama-server ended:\n${lastWords}`);
    await setTimeout(250);
  }
  return {
    url: `${origin}/v1`,
    async stop() {
      child.kill('SIGKILL');
      await ended;
    },
  };
}
