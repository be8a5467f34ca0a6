import type { Settings } from '@rigshop/contracts/catalog';
import type { XmlBlocker } from '@rigshop/contracts/documents';
import type { Sql } from '@rigshop/service-kit/database';
import type { Readable } from 'node:stream';
import { issuedIn, type Batches } from '../accounting/batches';
import { textFile, zipOf, type Files } from '../accounting/zip';
import { storedPdf } from '../pdf/stored-pdf';
import { filedXml, sealedZip, type Fileable } from './filings';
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

export async function* issuedFiles(
  sql: Sql,
  month: string,
  issued: Batches<Fileable>,
  settings: Settings,
): Files {
  yield [`facturi-${month}.csv`, linesCsv(issued)];
  const gaps: string[] = [];
  for await (const batch of issued)
    for (const document of batch) {
      const { id, content, dueAt, addresses } = document;
      gaps.push(...gapsOf(document));
      if (!dueAt) yield [`pdf/${content.number}.pdf`, (await storedPdf(sql, id)) ?? ''];
      if (addresses.blockers.length === 0)
        yield [`xml/${content.number}.xml`, await filedXml(sql, document, settings)];
      const sealed = await sealedZip(sql, document);
      if (sealed) yield [`spv/${content.number}.zip`, sealed];
    }
  if (gaps.length > 0) yield ['DE-REZOLVAT.txt', textFile(gaps)];
}

export async function exportMonth(sql: Sql, month: string, settings: Settings): Promise<Readable> {
  return zipOf(issuedFiles(sql, month, await issuedIn(sql, month, settings), settings));
}
