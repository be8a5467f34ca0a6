import { sum, toBani, type Bani } from '@rigshop/money';
import { elementsAt, readXml, type XmlElement } from '@rigshop/service-kit/read-xml';
import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';

type Texts = Record<string, string>;

/** An archive's files by name, as text. */
export function filesIn(archive: Uint8Array): Texts {
  const files = Object.entries(unzipSync(archive));
  return Object.fromEntries(files.map(([name, bytes]) => [name, Buffer.from(bytes).toString('utf8')]));
}

function elementsIn(files: Texts, folder: string, name: string): XmlElement[] {
  return Object.entries(files)
    .filter(([path]) => path.startsWith(`saga/${folder}/`))
    .flatMap(([, xml]) =>
      elementsAt(
        readXml(Buffer.from(xml), () => true),
        name,
      ),
    );
}

const fieldsOf = ({ children }: XmlElement): Texts =>
  Object.fromEntries(children.map(({ name, text }) => [name, text]));

export function sagaInvoices(
  files: Texts,
  folder: '1-iesiri' | '2-intrari',
): { head: Texts; lines: Texts[] }[] {
  return elementsIn(files, folder, 'Factura').map((invoice) => ({
    head: { FacturaID: fieldsOf(invoice).FacturaID ?? '', ...elementsAt(invoice, 'Antet').map(fieldsOf)[0] },
    lines: elementsAt(invoice, 'Detalii/Continut/Linie').map(fieldsOf),
  }));
}

export function sagaReceipts(files: Texts): Texts[] {
  return elementsIn(files, '3-incasari', 'Linie').map(fieldsOf);
}

/** The sum of figures that are written with a decimal point or a comma. */
export function baniIn(figures: (string | undefined)[]): Bani {
  return sum(figures.map((figure) => toBani(Number(figure?.replace(',', '.')))));
}

export function csvRows(csv: string): Texts[] {
  return parse<Texts>(csv, { bom: true, delimiter: ';', columns: true });
}

export function columnSum(csv: string, heading: string): Bani {
  return baniIn(csvRows(csv).map((row) => row[heading]));
}
