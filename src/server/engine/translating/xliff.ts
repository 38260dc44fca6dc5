import { DomUtils, parseDocument } from 'htmlparser2';
import { escapeHtml } from '../../../contract/escape-html.ts';
import { damaged } from '../reading/refusals.ts';
import { readUnitId, type Unit } from './units.ts';

/** XML has no way to write most control characters. */
const escapeXml = (text: string): string => escapeHtml(text.replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, ''));

function writeUnit({ id, source, target, note, needsReview }: Unit): string[] {
  const isDone = target !== '' && !needsReview;
  const state = isDone ? 'translated' : target ? 'needs-review-translation' : 'needs-translation';
  return [
    `      <trans-unit id="${id}" xml:space="preserve" approved="${isDone ? 'yes' : 'no'}">`,
    `        <source>${escapeXml(source)}</source>`,
    `        <target state="${state}">${escapeXml(target)}</target>`,
    // A PO file has no ids, but keeps this as the text's location.
    `        <context-group purpose="location"><context context-type="sourcefile">${id}</context></context-group>`,
    ...(note ? [`        <note from="developer">${escapeXml(note)}</note>`] : []),
    '      </trans-unit>',
  ];
}

/** Version 1.2, which every tool reads. An answer's HTML is text in it, since converters drop inline elements. */
export function writeXliff(units: Unit[], from: string, into: string): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">',
    `  <file original="askwell" datatype="html" source-language="${from}" target-language="${into}">`,
    '    <body>',
    ...units.flatMap(writeUnit),
    '    </body>',
    '  </file>',
    '</xliff>\n',
  ].join('\n');
}

export function isXliff(text: string): boolean {
  return /<xliff[\s>]/.test(text.slice(0, 2000));
}

/** `language` is the one that the file says it was translated into. */
export function readXliff(xml: string): { units: Unit[]; language: string | undefined } {
  // The parser takes a file that was cut off for a whole one.
  if (!xml.includes('</xliff>')) throw damaged('XLIFF file');
  const document = parseDocument(xml, { xmlMode: true });
  const units = DomUtils.getElementsByTagName('trans-unit', document).flatMap((unit) => {
    const textOf = (tag: string): string =>
      DomUtils.textContent(DomUtils.getElementsByTagName(tag, unit.children, false));
    // On the way through a PO file, units are numbered anew and the id becomes a context.
    const contexts = DomUtils.getElementsByTagName('context', unit).map((context) =>
      DomUtils.textContent(context),
    );
    const id = [unit.attribs.id ?? '', ...contexts].find(readUnitId);
    return id ? [{ id, source: textOf('source'), target: textOf('target') }] : [];
  });
  return { units, language: DomUtils.getElementsByTagName('file', document)[0]?.attribs['target-language'] };
}
