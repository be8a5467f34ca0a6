import { sum } from '@rigshop/money';

/** One entry of a test account. `amount` is in bani, and negative when money leaves. */
export interface Booking {
  day: string;
  amount: number;
  payer?: string;
  details: string;
  reference?: string;
  isReversal?: boolean;
}

interface Account {
  iban?: string;
  currency?: string;
  opening?: number;
  /** By default, the right one. */
  closing?: number;
}

export const IBANS = {
  bt: 'RO00BTRLRONCRT0000000001',
  ing: 'RO00INGB0000999900000001',
  bcr: 'RO00RNCB0000000000000001',
  brd: 'RO00BRDE000SV00000000001',
  raiffeisen: 'RO00RZBR0000060000000001',
  alpha: 'RO00BUCU0000000000001RON',
};
const PAYER_IBAN = 'RO49AAAA1B31007593840000';

const decimal = (bani: number, mark: string): string => (Math.abs(bani) / 100).toFixed(2).replace('.', mark);
const cut = (text: string, width: number): string[] => text.match(new RegExp(`.{1,${width}}`, 'g')) ?? [];
const numbered = (text: string, mark: string, first: number): string =>
  cut(text, 27)
    .map((part, at) => `${mark}${first + at}${part}`)
    .join('');

/** The lines of field 86, laid out as each bank's published sample is. */
const NARRATIVES: Record<keyof typeof IBANS, (payer: string, details: string) => string[]> = {
  bt: (payer, details) => `Incasare OP ${details} ${payer} ${PAYER_IBAN}`.match(/.{1,60}(?= |$)/g) ?? [],
  ing: (payer, details) =>
    cut(
      `035~20${'AMT RCD RON 1,00'.padEnd(27)}~32${payer}~33${PAYER_IBAN}${numbered(details, '~', 25)}~`,
      65,
    ),
  bcr: (payer, details) =>
    cut(
      `Decontare -Platitor  ${payer}  ${PAYER_IBAN}  CODFISC 0-Beneficiar  SHOP SRL-Detalii  ${details}`,
      58,
    ),
  brd: (payer, details) => [`000+31${PAYER_IBAN}`, `+32${payer}+33/`, numbered(details, '+', 23)],
  raiffeisen: (payer, details) => cut(`000${numbered(details, '^', 20)}^31${PAYER_IBAN}^32${payer}`, 50),
  alpha: (payer, details) =>
    cut(`Incasare PLATITOR  ${payer} BUCUROBU ${PAYER_IBAN} DETALII INCASARE  ${details}`, 33),
};

function closingOf(bookings: Booking[], { opening = 0, closing }: Account): number {
  return closing ?? opening + sum(bookings.map(({ amount }) => amount));
}

export function mt940(bank: keyof typeof IBANS, bookings: Booking[], account: Account = {}): string {
  const { iban = IBANS[bank], currency = 'RON', opening = 0 } = account;
  const balance = (bani: number): string => `${bani < 0 ? 'D' : 'C'}270101${currency}${decimal(bani, ',')}`;
  const entries = bookings.flatMap(
    ({ day, amount, payer = 'POPESCU TEST', details, reference, isReversal }) => {
      const date = day.replaceAll('-', '').slice(2);
      const mark = isReversal ? (amount < 0 ? 'RC' : 'RD') : amount < 0 ? 'D' : 'C';
      return [
        `:61:${date}${date.slice(2)}${mark}${decimal(amount, ',')}NTRFNONREF${reference ? `//${reference}` : ''}`,
        `:86:${NARRATIVES[bank](payer, details).join('\r\n')}`,
      ];
    },
  );
  const closing = `:62F:${balance(closingOf(bookings, account))}`;
  const head = [':20:TEST', `:25:${iban}`, ':28C:1/1', `:60F:${balance(opening)}`];
  return [...head, ...entries, closing, ':86:Comanda 99999999 is about no entry', ''].join('\r\n');
}

function money(bani: number, currency: string): string {
  return `<Amt Ccy="${currency}">${decimal(bani, '.')}</Amt><CdtDbtInd>${bani < 0 ? 'DBIT' : 'CRDT'}</CdtDbtInd>`;
}

/** A booking with `transfers` is a batch of them. */
export function camt(bookings: (Booking & { transfers?: Booking[] })[], account: Account = {}): string {
  const { iban = IBANS.bt, currency = 'RON', opening = 0 } = account;
  const balance = (code: string, bani: number): string =>
    `<Bal><Tp><CdOrPrtry><Cd>${code}</Cd></CdOrPrtry></Tp>${money(bani, currency)}</Bal>`;
  const transfer = ({ amount, payer = 'POPESCU TEST', details }: Booking): string =>
    `<TxDtls><Refs><EndToEndId>NOTPROVIDED</EndToEndId></Refs>${money(amount, currency)}
      <RltdPties><Dbtr><Pty><Nm>${payer}</Nm></Pty></Dbtr></RltdPties><RmtInf><Ustrd>${details}</Ustrd></RmtInf></TxDtls>`;
  const entries = bookings.map(
    (booking) =>
      `<Ntry>${money(booking.amount, currency)}<RvslInd>${!!booking.isReversal}</RvslInd><Sts><Cd>BOOK</Cd></Sts>
        <BookgDt><Dt>${booking.day}</Dt></BookgDt><AcctSvcrRef>${booking.reference ?? ''}</AcctSvcrRef>
        <NtryDtls>${(booking.transfers ?? [booking]).map(transfer).join('')}</NtryDtls></Ntry>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.08"><BkToCstmrStmt><Stmt>
  <Acct><Id><IBAN>${iban}</IBAN></Id><Ccy>${currency}</Ccy></Acct>
  ${balance('OPBD', opening)}${balance('CLBD', closingOf(bookings, account))}
  ${entries.join('\n')}
</Stmt></BkToCstmrStmt></Document>`;
}

/** As BT's CSV. */
export function sheet(bookings: Booking[]): string {
  const rows = bookings.map(({ day, amount, payer = 'POPESCU TEST', details, reference = '' }) => {
    const sides = amount < 0 ? [decimal(amount, '.'), ''] : ['', decimal(amount, '.')];
    return [day, `Incasare;${details};${payer}`, reference, ...sides].join();
  });
  return ['Data tranzactie,Descriere,Referinta tranzactiei,Debit,Credit', ...rows].join('\n');
}
