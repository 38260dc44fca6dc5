import type { Language } from '../../../contract/appearance.ts';
import { storable } from '../../../contract/fields.ts';
import { languageName } from '../../../contract/languages.ts';
import { languageCode, type TextName, type Wording } from '../../../contract/translations.ts';
import { unreadable } from '../../engine/reading/refusals.ts';
import type { Source } from '../../engine/reading/source.ts';
import { readUnitId } from '../../engine/translating/units.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { parseInput } from '../../platform/http/validation.ts';
import { readUnits } from './files.ts';
import { nameOf } from './texts.service.ts';

/** A text as a translator sent it back. `source` is the original that they had before them. */
export type Returned = TextName & Wording & { source: Wording };

/** Refuses a file that is not this site's, or not in one language. */
export async function readReturnedFile(
  siteId: string,
  file: Source,
): Promise<{ language: Language; texts: Returned[] }> {
  const read = await readUnits(file);
  const units = read.units.flatMap((unit) => {
    const name = readUnitId(unit.id);
    return name ? [{ ...unit, ...name }] : [];
  });
  if (units.length === 0) {
    throw unreadable(
      'No texts from Askwell were found in this file. Please send back the XLIFF file or spreadsheet that you downloaded here, with its ids.',
    );
  }
  if (units.some((unit) => unit.siteId !== siteId))
    throw new AppError(
      'bad_input',
      'This file was made for another site, so nothing was imported. Please switch to that site first.',
    );

  const language = parseInput(languageCode, units[0]?.language);
  const other = [read.language, ...units.map((unit) => unit.language)].find(
    (code) => code && code.toLowerCase().split(/[-_]/)[0] !== language,
  );
  if (other) {
    throw new AppError(
      'bad_input',
      `This file was made for ${languageName(language)}, but holds the language "${storable(other.slice(0, 20))}". Nothing was imported. Each language needs a file of its own.`,
    );
  }

  const texts = new Map<string, Returned>();
  for (const { kind, key, part, source, target } of units) {
    const text = texts.get(nameOf({ kind, key })) ?? {
      kind,
      key: storable(key),
      title: '',
      body: '',
      source: { title: '', body: '' },
    };
    text[part] = storable(target.trim()) || text[part];
    text.source[part] = storable(source.trim());
    texts.set(nameOf({ kind, key }), text);
  }
  return { language, texts: [...texts.values()] };
}
