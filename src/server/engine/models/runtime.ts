import { availableParallelism } from 'node:os';
import type { InferenceSession, Tensor } from 'onnxruntime-web';

export interface Runtime {
  kind: 'native' | 'WebAssembly';
  Tensor: typeof Tensor;
  open(model: Uint8Array): Promise<InferenceSession>;
}

/** Half of the cores stay free for serving pages. */
const THREADS = Math.min(4, Math.ceil(availableParallelism() / 2));

export async function loadRuntime(wanted: Runtime['kind'] = 'native'): Promise<Runtime> {
  // An optional dependency: npm leaves it out where it cannot be installed.
  const native = wanted === 'native' ? await import('onnxruntime-node').catch(() => undefined) : undefined;
  const { env, InferenceSession, Tensor } = native ?? (await import('onnxruntime-web'));
  if (!native) env.wasm.numThreads = 1;
  const options: InferenceSession.SessionOptions = {
    intraOpNumThreads: native ? THREADS : 1,
    // Each layer is a session, which would otherwise keep its own spare memory and spinning threads.
    enableCpuMemArena: false,
    enableMemPattern: false,
    extra: { session: { intra_op: { allow_spinning: '0' } } },
    logSeverityLevel: 3,
  };
  return {
    kind: native ? 'native' : 'WebAssembly',
    Tensor,
    open: (model) => InferenceSession.create(model, options),
  };
}
