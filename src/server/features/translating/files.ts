import { workerModule } from '../../platform/workers/pool.ts';
import type * as Tasks from './file-tasks.ts';

const task = workerModule<typeof Tasks>(import.meta.url.replace(/files(?=\.\w+$)/, 'file-tasks'));

export const readUnits = task('readUnits');
export const writeUnits = task('writeUnits');
