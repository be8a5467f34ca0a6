import { create } from 'xmlbuilder2';
import { printable } from '../printable';

/** The library decodes entities as it reads, and keeps what looks like one as it writes. A typed `&lt;` must survive both. */
function escapedUnlessEmpty(_name: string, content: string | object | false | null): unknown {
  if (typeof content === 'string') return content.replaceAll('&', '&amp;amp;') || undefined;
  return content && Object.keys(content).length > 0 ? content : undefined;
}

/** From xmlbuilder2's notation: `@name` is an attribute, and `#` the text. An element with nothing in it is left out. */
export function writeXml(root: object): string {
  const filled = JSON.parse(JSON.stringify(root), escapedUnlessEmpty) as object;
  return create({ version: '1.0', encoding: 'UTF-8' }, filled).end({ prettyPrint: true });
}

/** One element of a file that is written in parts, with its empty elements kept. */
export function writeElement(element: object): string {
  const escaped = JSON.parse(JSON.stringify(element).replaceAll('&', '&amp;amp;')) as object;
  return `${create(escaped).end({ headless: true, prettyPrint: true, allowEmptyTags: true })}\n`;
}

/** A user's text on one line, cut to a field's limit without splitting a character. */
export function fitted(text: string, maxLength: number): string {
  const clean = printable(text).replace(/\s+/g, ' ').trim();
  if (clean.length <= maxLength) return clean;
  return `${clean.slice(0, maxLength - 1).replace(/\p{Cs}$/u, '')}…`;
}
