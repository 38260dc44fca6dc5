import { writeFileSync } from 'node:fs';
import { REFERENCE_FILE, referencePage } from './page.ts';

writeFileSync(REFERENCE_FILE, referencePage());
