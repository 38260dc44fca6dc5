// Worker threads find their tasks in this module, by name.

export { checkZip, readZip } from './archives/read-zip.ts';
export { findOutsidePictures, resolveAll } from './references.ts';
