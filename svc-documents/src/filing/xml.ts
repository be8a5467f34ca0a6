import { create } from 'xmlbuilder2';
import { printable } from '../printable';

/** An element with no text in or below it is left out. */
export type Element = [name: string, content: string | Element[], attributes?: Record<string, string>];

type Builder = ReturnType<typeof create>;

function isEmpty([, content]: Element): boolean {
  return typeof content === 'string' ? content === '' : content.every(isEmpty);
}

function append(parent: Builder, [name, content, attributes = {}]: Element): void {
  const element = parent.ele(name, attributes);
  // The library leaves alone whatever looks like an entity, so a typed `&lt;` would come out as `<`.
  if (typeof content === 'string') element.txt(content.replaceAll('&', '&amp;'));
  else for (const child of content.filter((each) => !isEmpty(each))) append(element, child);
}

export function writeXml(root: Element): string {
  const document = create({ version: '1.0', encoding: 'UTF-8' });
  append(document, root);
  return document.end({ prettyPrint: true });
}

/** A user's text on one line, cut to a field's limit without splitting a character. */
export function fitted(text: string, maxLength: number): string {
  const clean = printable(text).replace(/\s+/g, ' ').trim();
  if (clean.length <= maxLength) return clean;
  return `${clean.slice(0, maxLength - 1).replace(/\p{Cs}$/u, '')}…`;
}
