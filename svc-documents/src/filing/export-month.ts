import type { Settings } from '@rigshop/contracts/catalog';
import type { XmlBlocker } from '@rigshop/contracts/documents';
import { spanOf } from '@rigshop/romania/calendar';
import type { Sql } from '@rigshop/service-kit/database';
import { Readable } from 'node:stream';
import { Between } from 'typeorm';
import { ZipFile } from 'yazl';
import { findFiscal } from '../invoices/find-invoices';
import { storedPdf } from '../pdf/stored-pdf';
import { withAddresses, xmlOf, type Fileable } from './filings';
import { linesCsv } from './lines-csv';

const MISSING: Record<XmlBlocker, string> = {
  seller_street: 'strada furnizorului',
  seller_city: 'localitatea furnizorului',
  seller_county: 'județul furnizorului',
  seller_sector: 'sectorul furnizorului',
  buyer_street: 'strada clientului',
  buyer_city: 'localitatea clientului',
  buyer_county: 'județul clientului',
  buyer_sector: 'sectorul clientului',
};

function gapsOf({ content: { number }, dueAt, addresses: { blockers } }: Fileable): string[] {
  return [
    ...(dueAt ? [`${number}: PDF-ul este încă în lucru.`] : []),
    ...(blockers.length > 0
      ? [`${number}: nu are XML. Lipsește: ${blockers.map((part) => MISSING[part]).join(', ')}.`]
      : []),
  ];
}

/** A month is Bucharest's. Each file is read only when the archive reaches it, so one PDF is in memory at a time. */
export async function exportMonth(sql: Sql, month: string, settings: Settings): Promise<Readable> {
  const issuedAt = Between(...spanOf(month));
  const found = await findFiscal(sql, { issuedAt }, { series: 'ASC', number: 'ASC' });
  const documents = await withAddresses(sql, found, settings);

  const zip = new ZipFile();
  const archive = zip.outputStream as Readable;
  zip.on('error', (error: Error) => archive.destroy(error));
  const add = (name: string, read: () => Promise<Buffer | string | null> | string): void =>
    zip.addReadStreamLazy(name, { compress: !name.endsWith('.pdf') }, (done) => {
      Promise.resolve()
        .then(read)
        .then((file) => done(null, Readable.from(Buffer.from(file ?? ''))))
        .catch((error: Error) => archive.destroy(error));
    });

  add(`facturi-${month}.csv`, () => linesCsv(documents));
  const gaps = documents.flatMap(gapsOf);
  if (gaps.length > 0) add('DE-REZOLVAT.txt', () => `\ufeff${gaps.join('\r\n')}\r\n`);
  for (const document of documents) {
    const { id, content, dueAt, addresses } = document;
    if (!dueAt) add(`pdf/${content.number}.pdf`, () => storedPdf(sql, id));
    if (addresses.blockers.length === 0) add(`xml/${content.number}.xml`, () => xmlOf(document));
  }
  zip.end();
  return archive;
}
