import { workerModule } from '../../platform/workers/pool.ts';
import type * as Tasks from './worker-tasks.ts';

const task = workerModule<typeof Tasks>(import.meta.url.replace(/tasks(?=\.\w+$)/, 'worker-tasks'));

export const checkZip = task('checkZip');
export const readZip = task('readZip');
export const resolveAll = task('resolveAll');
export const resolveOwn = task('resolveOwn');
export const writeTexts = task('writeTexts');
export const findOutsidePictures = task('findOutsidePictures');
export const gatherArticles = task('gatherArticles');
