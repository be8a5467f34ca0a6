import type { Settings } from '@rigshop/contracts/catalog';
import type { ReceiptSummary, SupplierInvoice, VatSummary } from '@rigshop/contracts/documents';
import { lei } from '@rigshop/money';
import { spanOf } from '@rigshop/romania/calendar';
import { formatShortDate } from '@rigshop/romania/dates';
import { cuiDigits } from '@rigshop/romania/identifiers';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { fitted } from '../filing/xml';
import type { Purchase } from '../inbox/purchases';
import { sagaPurchase } from './saga-purchases';
import { FOR_INFORMATION } from './vat-summary';
import { textFile } from './zip';

export const IN_TWO_PARTS =
  'are și poziții cu taxare inversă, și poziții fără. Intră în SAGA ca două documente cu același număr: verificați că au intrat amândouă.';

type Named = Pick<SupplierInvoice, 'number' | 'issuedOn'> & { supplier: { name: string } };

function nameOf({ number, issuedOn, supplier }: Named): string {
  return `Factura ${fitted(number, 50)} din ${formatShortDate(issuedOn, 'ro')}, de la ${fitted(supplier.name, 100)}`;
}

export function purchaseNotes(purchases: Purchase[], settings: Settings): string[] {
  const seen = new Set<string>();
  return purchases.flatMap(({ id, invoice, uploadIndex }) => {
    if (!invoice)
      return `Factura primită cu indexul ${uploadIndex} nu este descărcată sau nu poate fi citită. Lipsește din fișierul SAGA și din TVA.`;
    const parts = sagaPurchase(invoice, { id, uploadIndex }, settings).length;
    const name = nameOf(invoice);
    const isRepeat = seen.has(name);
    seen.add(name);
    const notes = [
      parts === 0 && 'pozițiile nu dau totalul. Lipsește din fișierul SAGA: introduceți-o manual.',
      parts > 1 && IN_TWO_PARTS,
      !uploadIndex &&
        'a fost încărcată de mână și nu a venit din SPV. Fișierul ei este în dosarul incarcate.',
      isRepeat && 'a venit de mai multe ori în SPV și este numărată de fiecare dată.',
      invoice.typeCode === FOR_INFORMATION && 'este emisă pentru un bon fiscal. Nu înregistrați și bonul.',
      invoice.typeCode === '384' &&
        'este o factură corectată. Verificați dacă înlocuiește una deja înregistrată.',
      invoice.currency !== 'RON' && `este în ${fitted(invoice.currency, 10)}. Verificați cursul în SAGA.`,
    ];
    return notes.flatMap((note) => (note ? `${name}: ${note}` : []));
  });
}

/** An invoice belongs to the month of its date, whose download may have been made before it came. */
export async function lateArrivalNotes(sql: Sql, cui: string, month: string): Promise<string[]> {
  const late = await rows<Named>(
    sql,
    `SELECT invoice ->> 'number' AS number, day AS "issuedOn", invoice -> 'supplier' AS supplier FROM received_documents
     WHERE invoice IS NOT NULL AND received_at BETWEEN $3 AND $4 AND day < $2 AND cui = $1 AND NOT is_trial
       AND sender_cui IS DISTINCT FROM cui
     ORDER BY day, received_at`,
    [cuiDigits(cui), `${month}-01`, ...spanOf(month)],
  );
  return late.map(
    (invoice) => `${nameOf(invoice)}: a sosit luna aceasta, dar este în arhiva lunii în care a fost emisă.`,
  );
}

/** Its parties may still be corrected before it is sent again. */
export async function rejectionNotes(sql: Sql, month: string): Promise<string[]> {
  const numbers = await values<string>(
    sql,
    `SELECT content ->> 'number' FROM documents WHERE number IS NOT NULL AND issued_at BETWEEN $1 AND $2 AND filed_at IS NULL
       AND EXISTS (SELECT FROM filings WHERE document_id = documents.id AND is_current AND counts AND state = 'rejected')
     ORDER BY series, number`,
    spanOf(month),
  );
  return numbers.map(
    (number) =>
      `Factura ${number}: a fost respinsă de ANAF și nu a fost retransmisă. Datele clientului se mai pot schimba.`,
  );
}

/** What the accountant reads first: the order of the imports, the totals to check them by, and what needs a decision. */
export function coverNote(
  heading: string,
  { sales, purchases }: VatSummary,
  { accounts, onFiscalReceipts, total, unmatched }: ReceiptSummary,
  notes: string[],
): string {
  return textFile([
    heading,
    '',
    'IMPORTUL ÎN SAGA',
    'Salvați baza de date, apoi importați din Diverse > Import date, pe rând, dosarele din saga:',
    '1-iesiri: facturile emise și stornourile. Validați-le înainte de a importa încasările.',
    '2-intrari: facturile primite. Conturile pozițiilor le alegeți dumneavoastră.',
    '3-incasari: încasările, iar cu minus restituirile și corecțiile.',
    'Un dosar fără documente lipsește din arhivă.',
    '',
    'TOTALURI DE CONTROL',
    `Documente emise: ${sales.documents}, cu TVA de ${lei(sales.vat)}`,
    `Documente primite: ${purchases.documents}, cu TVA de ${lei(purchases.vat)}`,
    ...accounts.map(({ account, amount }) => `Încasări în contul ${account}: ${lei(amount)}`),
    `Încasări cu bon fiscal, care se înregistrează din rapoartele Z și nu se importă: ${lei(onFiscalReceipts)}`,
    `Total încasări, după scăderea restituirilor: ${lei(total)}`,
    `Din încasările importate, nelegate de o factură: ${lei(unmatched)}`,
    '',
    'DE VERIFICAT',
    ...(notes.length > 0 ? notes : ['Nimic.']),
  ]);
}
