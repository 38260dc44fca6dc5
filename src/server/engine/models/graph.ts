import { field, floatField } from './protobuf.ts';

type Values = Float32Array | Int8Array | BigInt64Array;
type Attribute = number | number[] | { float: number };

/** Writes an ONNX model. Values are named by strings; the field numbers are those of onnx.proto. */
export interface Graph {
  input(name: string): string;
  constant(values: Values, shape?: number[]): string;
  /** An operator of ONNX itself, or one of ONNX Runtime's as `com.microsoft:Name`. */
  apply(operator: string, inputs: string[], attributes?: Record<string, Attribute>): string;
  toModel(output: string): Buffer;
}

const FLOAT = 1;
const RUNTIME_DOMAIN = 'com.microsoft';

function typeOf(values: Values): number {
  if (values instanceof Float32Array) return FLOAT;
  return values instanceof Int8Array ? 3 : 7;
}

function floatTensor(name: string): Buffer[] {
  return [field(1, name), field(2, [field(1, [field(1, FLOAT)])])];
}

function attribute([name, value]: [string, Attribute]): Buffer {
  if (Array.isArray(value))
    return field(5, [field(1, name), ...value.map((item) => field(8, item)), field(20, 7)]);
  if (typeof value === 'number') return field(5, [field(1, name), field(3, value), field(20, 2)]);
  return field(5, [field(1, name), floatField(2, value.float), field(20, 1)]);
}

export function createGraph(): Graph {
  const parts: Buffer[] = [field(2, 'layer')];
  return {
    input(name) {
      parts.push(field(11, floatTensor(name)));
      return name;
    },
    constant(values, shape = [values.length]) {
      const name = `constant${parts.length}`;
      const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
      const dimensions = shape.map((size) => field(1, size));
      parts.push(field(5, [...dimensions, field(2, typeOf(values)), field(8, name), field(9, bytes)]));
      return name;
    },
    apply(operator, inputs, attributes = {}) {
      const name = `value${parts.length}`;
      const [type = '', domain = ''] = operator.split(':').reverse();
      parts.push(
        field(1, [
          ...inputs.map((input) => field(1, input)),
          field(2, name),
          field(4, type),
          ...Object.entries(attributes).map(attribute),
          field(7, domain),
        ]),
      );
      return name;
    },
    toModel(output) {
      return Buffer.concat([
        field(1, 8),
        field(7, [...parts, field(12, floatTensor(output))]),
        field(8, [field(2, 17)]),
        field(8, [field(1, RUNTIME_DOMAIN), field(2, 1)]),
      ]);
    },
  };
}
