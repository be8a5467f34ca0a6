import type { IOptions } from 'sanitize-html';

const TAG =
  /<\/?(?:a|b|i|u|p|br|hr|em|strong|span|font|div|section|center|blockquote|[uod]l|li|h[1-6]|table|t[rdh]|su[bp]|img|figure|svg|video|script|style|iframe|object|embed|form|input|meta|link|html|body)(?:[\s/][^<>]*)?>|<!--/i;
const BLOCKS = ['p', 'h2', 'ul', 'ol', 'li', 'table', 'tbody', 'thead', 'tr', 'th', 'td'];
const BLOCK_TAG = new RegExp(`[ \\n]?\\n?(</?(?:${BLOCKS.join('|')})>|<br />)[ \\n]*`, 'g');
const ENTITIES: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };

/** No pictures, styles or scripts, and one level of heading. */
const SAFE: IOptions = {
  allowedTags: [...BLOCKS, 'br', 'strong', 'em', 'sub', 'sup', 'a'],
  allowedAttributes: { a: ['href'] },
  allowedSchemes: ['https', 'http', 'mailto'],
  allowProtocolRelative: false,
  nonTextTags: ['script', 'style', 'textarea', 'option', 'noscript', 'iframe', 'svg', 'title', 'xmp'],
  nestingLimit: 30,
  transformTags: {
    b: 'strong',
    i: 'em',
    ...Object.fromEntries(['h1', 'h3', 'h4', 'h5', 'h6'].map((heading) => [heading, 'h2'])),
  },
};

let loading: Promise<{ default: (html: string, options: IOptions) => string }> | undefined;

async function sanitize(html: string): Promise<string> {
  loading ??= import('sanitize-html');
  // What these enclose stays, on a line of its own.
  const broken = html.replace(/<\/(?:div|section|blockquote|d[td]|figure|center)>/gi, '$&\n\n');
  return (await loading).default(broken, SAFE);
}

/** WordPress writes paragraphs as empty lines even among tags, and lines as line ends where there is no `<p>`. */
function withExplicitBreaks(safe: string): string {
  const spaced = safe.replace(/\s+/g, (gap) => '\n'.repeat(Math.min(gap.split('\n').length - 1, 2)) || ' ');
  return spaced
    .replace(BLOCK_TAG, '$1')
    .replaceAll('<p></p>', '')
    .trim()
    .replaceAll('\n\n', '<br /><br />')
    .replaceAll('\n', safe.includes('<p>') ? ' ' : '<br />');
}

/** Of markup that has been made safe, in which every `<` opens a tag. */
function textOf(safe: string): string {
  return safe
    .replace(/<\/(?:p|h2|ul|ol|table)>|<(?:p|h2|ul|ol|table)>/g, '\n\n')
    .replace(/<br \/>|<\/(?:li|tr)>/g, '\n')
    .replace(/<\/t[dh]>/g, ' ')
    .replace(/<[^>]*>/g, '')
    .replace(/&(?:lt|gt|quot|amp);/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/ *\n(\n?)\n*/g, '\n$1')
    .trim();
}

export interface Description {
  text: string;
  /** Safe to put in a page. Empty for a description that is plain text. */
  html: string;
}

/** A description with no tag in it is text, whatever else it holds. Reading the result again changes nothing. */
export async function readDescription(written: string): Promise<Description> {
  if (!TAG.test(written)) return { text: written, html: '' };
  const safe = withExplicitBreaks(await sanitize(written));
  const text = textOf(safe);
  if (text === '') return { text, html: '' };
  const html = TAG.test(safe) ? safe : `<p>${safe}</p>`;
  return { text, html: html.replace(/<\/(?:p|h2|ul|ol|li|tr|table)>/g, '$&\n').trim() };
}

/** The words of a text that another shop kept as HTML, with or without tags. */
export async function withoutMarkup(written: string): Promise<string> {
  if (TAG.test(written)) return (await readDescription(written)).text;
  return /&#?\w+;/.test(written) ? textOf(await sanitize(written.replaceAll('<', '&lt;'))) : written;
}
