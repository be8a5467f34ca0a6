import { SaxesParser, type SaxesTagNS } from 'saxes';
import { ApiError } from './errors';
import { tidyCell } from './tables/sheet';

export const MAX_XML_BYTES = 20 * 1024 * 1024;
const MAX_DEPTH = 64;
/** Elements and attributes together. */
const MAX_NODES = 1_000_000;

export interface XmlElement {
  /** Without its prefix. */
  name: string;
  namespace: string;
  attributes: Record<string, string | undefined>;
  text: string;
  children: XmlElement[];
}

function decode(bytes: Buffer): string {
  const start = bytes.toString('latin1', 0, 200);
  // A declaration that can be read byte by byte is not in UTF-16, whatever it says.
  const declared = /^\s*<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(start)?.[1];
  const marked = { ÿþ: 'utf-16le', þÿ: 'utf-16be' }[start.slice(0, 2)];
  return new TextDecoder(marked ?? declared, { fatal: true }).decode(bytes).trimStart();
}

function elementOf({ local, uri, attributes }: SaxesTagNS): XmlElement {
  const values = Object.values(attributes).map(({ name, value }) => [name, value] as const);
  return { name: local, namespace: uri, attributes: Object.fromEntries(values), text: '', children: [] };
}

function parse(text: string, isWanted: (namespace: string) => boolean): XmlElement | undefined {
  const parser = new SaxesParser({ xmlns: true });
  const open: XmlElement[] = [];
  let root: XmlElement | undefined;
  let nodes = 0;
  function count(): void {
    if (++nodes > MAX_NODES || open.length >= MAX_DEPTH) throw new ApiError(422, 'xml_too_large');
  }
  function addText(more: string): void {
    const element = open.at(-1);
    if (element) element.text += more;
  }
  parser.on('doctype', () => {
    throw new ApiError(422, 'xml_has_entities');
  });
  parser.on('attribute', count);
  parser.on('opentag', (tag) => {
    count();
    const element = elementOf(tag);
    if (isWanted(tag.uri)) open.at(-1)?.children.push(element);
    root ??= element;
    open.push(element);
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => open.pop());
  parser.write(text).close();
  return root;
}

/** The root of someone else's XML file. Below it, only elements of the wanted namespaces are kept. */
export function readXml(bytes: Buffer, isWanted: (namespace: string) => boolean): XmlElement {
  if (bytes.length > MAX_XML_BYTES) throw new ApiError(422, 'xml_too_large');
  try {
    const root = parse(decode(bytes), isWanted);
    if (root) return root;
  } catch (error) {
    if (error instanceof ApiError) throw error;
  }
  throw new ApiError(422, 'xml_malformed');
}

/** Every element at a path such as `Party/Contact`. */
export function elementsAt(from: XmlElement | undefined, path: string): XmlElement[] {
  return path
    .split('/')
    .reduce(
      (found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)),
      from ? [from] : [],
    );
}

/** The tidied texts at each path in turn. An empty element counts as absent. */
export function textsAt(from: XmlElement | undefined, ...paths: string[]): string[] {
  return paths.flatMap((path) => elementsAt(from, path).map(({ text }) => tidyCell(text))).filter(Boolean);
}

export function textAt(from: XmlElement | undefined, ...paths: string[]): string | null {
  return textsAt(from, ...paths)[0] ?? null;
}
