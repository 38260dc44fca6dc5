import { createHash } from 'node:crypto';
import { createReadStream, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ARCHITECTURES } from './architectures.ts';

export const CONFIG_FILE = 'config.json';
export const TOKENIZER_FILE = 'tokenizer.json';
export const TOKENIZER_CONFIG_FILE = 'tokenizer_config.json';
export const POOLING_FILE = '1_Pooling/config.json';
export const BARE_WEIGHTS_FILE = 'model.safetensors';

/** The files that can hold a model of this type, the best first. */
export function weightFiles(modelType: unknown): string[] {
  const onnx = ['onnx/model_quantized.onnx', 'onnx/model.onnx', 'model_quantized.onnx', 'model.onnx'];
  return Object.hasOwn(ARCHITECTURES, String(modelType)) ? [BARE_WEIGHTS_FILE, ...onnx] : onnx;
}

export const NO_WEIGHTS =
  'it has neither an ONNX file nor the model.safetensors of a BERT, XLM-RoBERTa or ModernBERT model';

/** Empty if the folder has no such file. */
export function readJson(folder: string, file: string): object {
  const path = join(folder, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

/** Of all that decides what the model computes. */
export async function checksumOfModel(folder: string): Promise<string> {
  const settings = [CONFIG_FILE, POOLING_FILE, TOKENIZER_FILE, TOKENIZER_CONFIG_FILE].map((file) =>
    join(folder, file),
  );
  return checksumOf(...settings.filter(existsSync), findWeights(folder));
}

export async function checksumOf(...paths: string[]): Promise<string> {
  const hash = createHash('sha256');
  for (const path of paths)
    for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest('hex');
}

export function findWeights(folder: string): string {
  const { model_type } = readJson(folder, CONFIG_FILE) as { model_type?: string };
  const path = weightFiles(model_type)
    .map((file) => join(folder, file))
    .find(existsSync);
  if (!path) throw new Error(NO_WEIGHTS);
  return path;
}
