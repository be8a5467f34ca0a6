import { day as isoDay } from '@rigshop/contracts/wire';
import { sum, type Bani } from '@rigshop/money';
import { dayOf, type Day } from '@rigshop/romania/calendar';
import { elementsAt, readXml, textAt, textsAt, type XmlElement } from '@rigshop/service-kit/read-xml';
import { amountOf, ibanIn, type AccountStatement, type Balance, type Entry } from './account-statement';
import { oneLine } from './credit';
import { fault } from './faults';

/** Longer remittance text goes on in the next `Ustrd`, even in the middle of a word. */
const FULL_REMITTANCE = 140;
const NO_REFERENCE = /^(NOTPROVIDED|NONREF)$/i;

function isDebit(element: XmlElement, otherwise: XmlElement = element): boolean {
  const value = textAt(element, 'CdtDbtInd') ?? textAt(otherwise, 'CdtDbtInd') ?? '';
  if (!/^(CRDT|DBIT)$/i.test(value)) throw fault('bad_direction', { value });
  return value.toUpperCase() === 'DBIT';
}

function moneyOf(amount: XmlElement | undefined, isOut: boolean, currency: string): Balance {
  return {
    amount: amountOf(amount?.text.trim() ?? '', isOut),
    currency: amount?.attributes.Ccy?.trim().toUpperCase() || currency,
  };
}

/** A time is taken as printed, unless it is in UTC. */
function bookingDay(entry: XmlElement): Day {
  const value = textAt(entry, 'BookgDt/Dt', 'BookgDt/DtTm', 'ValDt/Dt', 'ValDt/DtTm') ?? '';
  const day = isoDay.safeParse(value.slice(0, 10)).data;
  if (!day?.startsWith('2')) throw fault('bad_date', { value });
  return /T.*(Z|\+00:00)$/.test(value) && Date.parse(value) ? dayOf(value) : day;
}

function isBooked(entry: XmlElement): boolean {
  const value = textAt(entry, 'Sts/Cd', 'Sts/Prtry', 'Sts') ?? 'BOOK';
  if (!/^(BOOK|PDNG|INFO|FUTR)$/i.test(value)) throw fault('bad_state', { value });
  return value.toUpperCase() === 'BOOK';
}

function referencesAt(from: XmlElement | undefined, ...paths: string[]): string[] {
  return textsAt(from, ...paths).filter((reference) => !NO_REFERENCE.test(reference));
}

function remittanceOf(transfer: XmlElement): string {
  const free = elementsAt(transfer, 'RmtInf/Ustrd');
  const written = textsAt(transfer, 'RmtInf/Ustrd')
    .map((text, at) => (text.length === FULL_REMITTANCE && free[at + 1]?.text[0] !== ' ' ? text : `${text} `))
    .join('');
  const more = referencesAt(
    transfer,
    'RmtInf/Strd/CdtrRefInf/Ref',
    'RmtInf/Strd/RfrdDocInf/Nb',
    'RmtInf/Strd/AddtlRmtInf',
    'Refs/EndToEndId',
    'AddtlTxInf',
  );
  return oneLine(written, ...more.filter((text) => !written.includes(text)));
}

function wordsOf(
  entry: XmlElement,
  transfers: XmlElement[],
): Pick<Entry, 'payer' | 'details' | 'isReversal'> {
  const payers = transfers.flatMap(
    (each) => textAt(each, 'RltdPties/Dbtr/Nm', 'RltdPties/Dbtr/Pty/Nm') ?? [],
  );
  const isReturn = transfers.some((each) => elementsAt(each, 'RtrInf').some(({ children }) => children[0]));
  return {
    payer: oneLine([...new Set(payers)].join(', ')),
    details: oneLine(...transfers.map(remittanceOf)),
    isReversal: isReturn || /^(true|1)$/i.test(textAt(entry, 'RvslInd') ?? ''),
  };
}

/** Each transfer's own sum, when they are all of the entry's currency and direction, and come to its sum. */
function partsOf(entry: XmlElement, transfers: XmlElement[], whole: Balance): Bani[] | null {
  const parts = transfers.flatMap((transfer) => {
    const [amount] = [...elementsAt(transfer, 'Amt'), ...elementsAt(transfer, 'AmtDtls/TxAmt/Amt')];
    const part = amount && moneyOf(amount, isDebit(transfer, entry), whole.currency);
    return part?.currency === whole.currency && part.amount * whole.amount > 0 ? [part.amount] : [];
  });
  return parts.length > 1 && parts.length === transfers.length && sum(parts) === whole.amount ? parts : null;
}

function entriesOf(element: XmlElement, currency: string): Entry[] {
  const transfers = elementsAt(element, 'NtryDtls/TxDtls');
  // What is looked up for each transfer is then found without passing all of them.
  const entry = { ...element, children: element.children.filter(({ name }) => name !== 'NtryDtls') };
  const whole = moneyOf(elementsAt(entry, 'Amt')[0], isDebit(entry), currency);
  const booked = isBooked(entry);
  const [reference] = referencesAt(entry, 'AcctSvcrRef');
  const shared = { ...whole, isBooked: booked, day: booked ? bookingDay(entry) : '' };
  const ownReference = (transfer: XmlElement | undefined): string | undefined =>
    referencesAt(transfer, 'Refs/AcctSvcrRef', 'Refs/TxId')[0];

  const parts = partsOf(entry, transfers, whole);
  if (parts)
    return transfers.map((transfer, at) => ({
      ...shared,
      ...wordsOf(entry, [transfer]),
      amount: parts[at] ?? 0,
      batch: whole.amount,
      reference: oneLine(ownReference(transfer) ?? reference ?? ''),
    }));
  const words = wordsOf(entry, transfers);
  const note = textAt(entry, 'AddtlNtryInf') ?? '';
  const details = words.details.includes(note) ? words.details : oneLine(words.details, note);
  return [
    {
      ...shared,
      ...words,
      details,
      batch: null,
      reference: oneLine(reference ?? ownReference(transfers[0]) ?? ''),
    },
  ];
}

function statementOf(statement: XmlElement): AccountStatement {
  const all = elementsAt(statement, 'Bal');
  const currency = textAt(statement, 'Acct/Ccy') ?? elementsAt(all[0], 'Amt')[0]?.attributes.Ccy ?? '';
  const ofType = (code: string): Balance[] =>
    all
      .filter((balance) => textAt(balance, 'Tp/CdOrPrtry/Cd') === code)
      .map((balance) => moneyOf(elementsAt(balance, 'Amt')[0], isDebit(balance), currency))
      .filter((balance) => balance.currency === 'RON');
  // The pages of a long statement begin and end with interim balances.
  const interim = ofType('ITBD');
  return {
    account: ibanIn(textAt(statement, 'Acct/Id/IBAN', 'Acct/Id/Othr/Id') ?? ''),
    opening: ofType('OPBD')[0] ?? ofType('PRCD')[0] ?? interim.shift() ?? null,
    closing: ofType('CLBD')[0] ?? interim.pop() ?? null,
    entries: elementsAt(statement, 'Ntry').flatMap((entry) => entriesOf(entry, currency)),
  };
}

/** Any version of camt.053: they differ in their namespace, and in a few paths. */
export function readCamt(bytes: Buffer): AccountStatement[] {
  const root = readXml(bytes, () => true);
  const documents = [root, ...elementsAt(root, 'Document')];
  const statements = documents.flatMap((document) => elementsAt(document, 'BkToCstmrStmt/Stmt'));
  const [other] = Object.entries({ BkToCstmrAcctRpt: 'camt.052', BkToCstmrDbtCdtNtfctn: 'camt.054' }).filter(
    ([name]) => documents.some((document) => elementsAt(document, name)[0]),
  );
  if (other) throw fault('not_final', { value: other[1] });
  return statements.map(statementOf);
}
