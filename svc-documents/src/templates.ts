import Handlebars from 'handlebars';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { printable } from './printable';

export type Template = (view: object) => string;

/** `templates/` lies beside both `src/` and `dist/`. Whatever goes into HTML is escaped. */
export function loadTemplate(name: string): Template {
  const source = readFileSync(path.join(__dirname, '../templates', `${name}.hbs`), 'utf8');
  const template = Handlebars.compile(source, { noEscape: !name.endsWith('.html') });
  return (view) => printable(template(view));
}
