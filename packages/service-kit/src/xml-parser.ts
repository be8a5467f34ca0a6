import { SaxesParser } from 'saxes';

const MAX_DEPTH = 64;

/** Names come without their prefix, which differs from one program to the next. */
export interface XmlReader {
  open?: (name: string, attributes: Record<string, string | undefined>) => void;
  /** `text` is what stands directly before the closing tag. */
  close?: (name: string, text: string) => void;
}

/** It expands no entity that a document declares, and throws at the use of one. */
export function xmlParser({ open, close }: XmlReader): SaxesParser {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let text = '';
  let depth = 0;
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) throw new Error('Nested too deeply');
    text = '';
    open?.(local(name), attributes);
  });
  parser.on('closetag', ({ name }) => {
    depth--;
    close?.(local(name), text);
  });
  return parser;
}
