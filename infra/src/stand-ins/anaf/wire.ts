import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { clockTime } from '../couriers/stand-in';
import { escaped } from '../escaped';
import type { AnafFaults } from './faults';
import type { AnafMessage, AnafReply } from './office';

/** `202701311405` */
export function stamp(at: number): string {
  return clockTime(new Date(at)).replace(/\D/g, '').slice(0, 12);
}

function written(attributes: Record<string, string>): string {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escaped(value)}"`)
    .join('');
}

function header(attributes: Record<string, string>, errors: string[], errorName: string): string {
  const children = errors.map((errorMessage) => `<${errorName}${written({ errorMessage })}/>`);
  return `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<header${written(attributes)}>${children.join('')}</header>`;
}

export function xmlReply(attributes: Record<string, string>, errors: string[] = []): AnafReply {
  return { status: 200, type: 'application/xml', body: header(attributes, errors, 'Errors') };
}

export function badRequest(message: string): AnafReply {
  return {
    status: 400,
    body: { timestamp: new Date().toISOString(), status: 400, error: 'Bad Request', message },
  };
}

export async function zipOf(message: AnafMessage, fault: AnafFaults['download']): Promise<Buffer> {
  if (message.zip) return Buffer.from(message.zip, 'base64');
  const { index, cif, filter, xml, errors, decidedAt } = message;
  const xmlns = 'mfp:anaf:dgti:efactura:mesajEroriFactuta:v1';
  const main =
    filter === 'E' ? header({ xmlns, Index_incarcare: index, Cif_emitent: cif ?? '' }, errors, 'Error') : xml;
  const seal = '<Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><!-- DEMO: no seal --></Signature>';
  const files = [
    [`${index}.xml`, main],
    [`semnatura_${index}.xml`, seal],
  ].slice(fault === 'only_seal' ? 1 : 0);
  const zip = new ZipFile();
  for (const [name = '', text = ''] of fault === 'seal_first' ? files.toReversed() : files)
    zip.addBuffer(Buffer.from(text), name, { mtime: new Date(decidedAt) });
  zip.end();
  const bytes = await buffer(zip.outputStream);
  return fault === 'cut_off' ? bytes.subarray(0, bytes.length / 2) : bytes;
}
