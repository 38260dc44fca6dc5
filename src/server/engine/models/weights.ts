import { openSync, readSync } from 'node:fs';

export interface Matrix {
  values: Float32Array;
  rows: number;
  columns: number;
}

/** A safetensors file. It is read piece by piece: most of it is the vocabulary's table, which stays on disk. */
export interface Weights {
  has(name: string): boolean;
  /** All of a tensor, or `count` of its rows. */
  read(name: string, firstRow?: number, count?: number): Matrix;
}

interface TensorEntry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

function halfToFloat(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = (bits & 1023) / 1024;
  return (
    (bits >> 15 ? -1 : 1) * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15))
  );
}

function toFloats(type: string, bytes: ArrayBuffer): Float32Array {
  if (type === 'F32') return new Float32Array(bytes);
  const halves = new Uint16Array(bytes);
  if (type === 'BF16') return new Float32Array(new Uint32Array(halves).map((bits) => bits << 16).buffer);
  if (type === 'F16') return new Float32Array(halves).map(halfToFloat);
  throw new Error(`its weights are of the type ${type}`);
}

export function openWeights(path: string): Weights {
  // Open for as long as the thread lives; Node closes a worker's files when it ends.
  const file = openSync(path, 'r');

  function readBytes(start: number, length: number): ArrayBuffer {
    const bytes = new Uint8Array(length);
    if (readSync(file, bytes, 0, length, start) < length) throw new Error(`${path} is cut short`);
    return bytes.buffer;
  }

  const headerLength = new DataView(readBytes(0, 8)).getUint32(0, true);
  const header: Record<string, TensorEntry> = JSON.parse(Buffer.from(readBytes(8, headerLength)).toString());

  // Under a task's head, the network's own weights carry the name of its family.
  const find = (name: string): TensorEntry | undefined =>
    header[name] ?? header[`roberta.${name}`] ?? header[`deberta.${name}`];

  return {
    has: (name) => find(name) !== undefined,
    read(name, firstRow = 0, count) {
      const entry = find(name);
      if (!entry) throw new Error(`it has no weights named ${name}`);
      const [allRows = 1, columns = 1] = entry.shape;
      const [start, end] = entry.data_offsets;
      const rowBytes = (end - start) / allRows;
      const rows = count ?? allRows;
      const bytes = readBytes(8 + headerLength + start + firstRow * rowBytes, rows * rowBytes);
      return { values: toFloats(entry.dtype, bytes), rows, columns };
    },
  };
}
