// Measures how well pages and files are read: `npm run bench:reading -- FOLDER [SET...]`. See docs/quality.md.
import { join } from 'node:path';
import { load, measureAgainstReadability, measureFaqs, measureSnippets, measureText } from './sets.ts';
import { measureSheetSpeed } from './sheet-speed.ts';

const SETS = {
  'web-pages': measureAgainstReadability,
  'business-pages-text/working': measureAgainstReadability,
  'business-pages-text/reporting': measureAgainstReadability,
  'faq-pages-html': measureFaqs,
  'faq-pages-markdown': measureFaqs,
  'web-pages-legacy-encodings': measureSnippets,
  documents: measureText,
};

const [folder, ...chosen] = process.argv.slice(2);
const summary: string[] = [];
for (const [name, measure] of Object.entries(SETS)) {
  if (!folder || (chosen.length > 0 && !chosen.includes(name))) continue;
  console.log(name);
  const cases = load(join(folder, name));
  summary.push(`${name}: ${cases.length > 0 ? await measure(cases) : 'no expected.jsonl in this folder'}`);
}
if (!folder) console.log('Name a folder of labelled pages to measure their reading too.');
if (chosen.length === 0) summary.push(`sheets: ${await measureSheetSpeed()}`);
console.log(`\n${summary.join('\n')}`);
