import { execFileSync } from 'node:child_process';

const READER = `
  import { buffer } from 'node:stream/consumers';
  import { extractText } from 'unpdf';
  const { text } = await extractText(new Uint8Array(await buffer(process.stdin)), { mergePages: true });
  process.stdout.write(text);`;

/** In a process of its own, because PDF.js loads as an ES module, which Jest's sandbox cannot do. */
export function pdfText(pdf: Buffer): string {
  const text = execFileSync(process.execPath, ['--input-type=module', '--eval', READER], {
    input: pdf,
    cwd: __dirname,
    encoding: 'utf8',
  });
  return text.replace(/\s+/g, ' ');
}
