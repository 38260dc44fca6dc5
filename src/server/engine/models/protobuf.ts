function varint(value: number): Buffer {
  const bytes: number[] = [];
  let rest = BigInt.asUintN(64, BigInt(value));
  for (; rest > 127n; rest >>= 7n) bytes.push(Number(rest & 127n) | 128);
  return Buffer.from([...bytes, Number(rest)]);
}

/** One field of a Protocol Buffers message: a whole number, a string, bytes, or a message made of fields. */
export function field(number: number, value: number | string | Uint8Array | Buffer[]): Buffer {
  if (typeof value === 'number') return Buffer.concat([varint(number << 3), varint(value)]);
  const parts = Array.isArray(value) ? value : [typeof value === 'string' ? Buffer.from(value) : value];
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  return Buffer.concat([varint((number << 3) | 2), varint(length), ...parts]);
}

export function floatField(number: number, value: number): Buffer {
  return Buffer.concat([varint((number << 3) | 5), new Uint8Array(Float32Array.of(value).buffer)]);
}
