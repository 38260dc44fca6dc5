import { type ComponentType, type LazyExoticComponent, lazy } from 'react';

/** A part of the dashboard could not be downloaded: the connection dropped, or Askwell was upgraded. */
export class ChunkLoadError extends Error {
  override name = 'ChunkLoadError';
}

/** A component whose code is downloaded when it is first shown. */
export function lazily<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(() =>
    load().then(
      (component) => ({ default: component }),
      (cause: unknown) =>
        Promise.reject(new ChunkLoadError('A part of Askwell could not be loaded.', { cause })),
    ),
  );
}
