import { AppError, type ErrorCode } from '../errors/errors.ts';

export interface WorkerTask {
  moduleUrl: string;
  name: string;
  args: unknown[];
}

// An error loses its class and code on the way between threads, so a refusal travels as data.
export type WorkerReply = { result: unknown } | { refusal: { code: ErrorCode; message: string } };

export default async function runTask({ moduleUrl, name, args }: WorkerTask): Promise<WorkerReply> {
  const task: (...args: unknown[]) => unknown = (await import(moduleUrl))[name];
  try {
    return { result: await task(...args) };
  } catch (error) {
    if (error instanceof AppError) return { refusal: { code: error.code, message: error.message } };
    throw error;
  }
}
