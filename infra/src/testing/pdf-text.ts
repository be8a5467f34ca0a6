import { requireOnce } from './require-once';

const { extractText } = requireOnce('unpdf') as typeof import('unpdf');

export async function pdfText(pdf: Buffer): Promise<string> {
  // A copy, because PDF.js takes the bytes away from whoever gives them.
  const { text } = await extractText(new Uint8Array(pdf), { mergePages: true });
  return text.replace(/\s+/g, ' ');
}
