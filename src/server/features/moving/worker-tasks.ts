// Worker threads find their tasks in this module, by name.

export { gatherArticles } from '../../engine/reading/published/gather.ts';
export { checkZip, readZip } from './archives/read-zip.ts';
export { writeTexts } from './own-archive/write.ts';
export { findOutsidePictures, resolveAll, resolveOwn } from './references.ts';
