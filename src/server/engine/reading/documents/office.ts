import { posix } from 'node:path';
import { unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { formatBytes, LIMITS } from '../../../../contract/limits.ts';
import { damaged, nestedTooDeeply, Refusal } from '../refusals.ts';
import { element, type HtmlElement, type HtmlNode } from '../tree.ts';
import { findAll, isElement } from '../web/walk.ts';

/** The ZIP of XML parts that a Word or Excel file is. A part is unpacked only when it is asked for. */
export interface OfficeFile {
  names: string[];
  part(name: string | undefined): Uint8Array;
}

export async function openOffice<T>(
  bytes: Uint8Array,
  kind: string,
  read: (file: OfficeFile) => T | Promise<T>,
): Promise<T> {
  const names: string[] = [];
  let unpacked = 0;
  const part = (wanted: string | undefined): Uint8Array =>
    Object.values(
      unzipSync(bytes, { filter: ({ name }) => name.toLowerCase() === wanted?.toLowerCase() }),
    )[0] ?? new Uint8Array();
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        names.push(name);
        unpacked += originalSize;
        return false;
      },
    });
    if (unpacked > LIMITS.unpackedBytes)
      throw new Refusal('past_limit', `A file can unpack to at most ${formatBytes(LIMITS.unpackedBytes)}.`);
    return await read({ names, part });
  } catch (error) {
    throw error instanceof Refusal ? error : damaged(kind);
  }
}

export type Attributes = Record<string, string>;

interface XmlHandlers {
  open(tag: string, attributes: Attributes): void;
  text(text: string): void;
  close(tag: string): void;
}

const CHUNK_BYTES = 1 << 16;

/** Walks a part that may be too large to hold as a tree, or even as one string. */
export function streamXml(bytes: Uint8Array, { open, text, close }: XmlHandlers): void {
  let depth = 0;
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (++depth > LIMITS.htmlDepth) throw nestedTooDeeply();
        open(tag, attributes);
      },
      ontext: text,
      onclosetag(tag) {
        depth--;
        close(tag);
      },
    },
    { xmlMode: true },
  );
  const decoder = new TextDecoder();
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES)
    parser.write(decoder.decode(bytes.subarray(start, start + CHUNK_BYTES), { stream: true }));
  if (depth > 0) throw new Error('The XML breaks off.');
}

export function parseXml(bytes: Uint8Array): HtmlElement {
  const open: [Attributes, HtmlNode[]][] = [[{}, []]];
  const add = (node: HtmlNode): unknown => open.at(-1)?.[1].push(node);
  streamXml(bytes, {
    open: (_tag, attributes) => open.push([attributes, []]),
    text: add,
    close(tag) {
      const [attributes, children = []] = open.pop() ?? [];
      add(element(tag, children, attributes));
    },
  });
  return open[0]?.[1].find(isElement) ?? element('empty', []);
}

/** Programs choose their own prefixes, so a name is compared without it. */
export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

export function childrenOf(node: HtmlElement | undefined, name: string): HtmlElement[] {
  return node?.children.filter(isElement).filter(({ tag }) => localName(tag) === name) ?? [];
}

export function childOf(node: HtmlElement | undefined, ...path: string[]): HtmlElement | undefined {
  return path.reduce((parent, name) => childrenOf(parent, name)[0], node);
}

export function allOf(node: HtmlElement, name: string): HtmlElement[] {
  return findAll(node, ({ tag }) => localName(tag) === name);
}

export function attributeOf(
  node: Pick<HtmlElement, 'attributes'> | undefined,
  name: string,
): string | undefined {
  return Object.entries(node?.attributes ?? {}).find(([key]) => localName(key) === name)?.[1];
}

/** Word keeps a setting in the `val` of an element. */
export function settingOf(node: HtmlElement | undefined, ...path: string[]): string | undefined {
  return attributeOf(childOf(node, ...path), 'val');
}

export function isOn(value: string | undefined): boolean {
  return value === '1' || value === 'true' || value === 'on';
}

export interface Relation {
  /** The last word of its type, such as "styles". */
  type: string;
  /** The name of another part, or an outside address. */
  target: string;
}

/** What a part refers to, by id. */
export function relationsOf(file: OfficeFile, name: string): Map<string | undefined, Relation> {
  const { dir, base } = posix.parse(name);
  const relations = childrenOf(parseXml(file.part(`${dir}/_rels/${base}.rels`)), 'Relationship');
  return new Map(
    relations.map(({ attributes: { Id, Type = '', Target = '', TargetMode } }) => [
      Id,
      {
        type: posix.basename(Type),
        target: TargetMode === 'External' ? Target : posix.resolve('/', dir, Target).slice(1),
      },
    ]),
  );
}
