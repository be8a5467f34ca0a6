import { daysBetween, type Day } from '@rigshop/romania/calendar';
import { dayFrom } from '@rigshop/romania/read-day';
import { tidyCell } from '@rigshop/service-kit/tables/sheet';
import { amountOf, ibanIn, type AccountStatement, type Balance, type Entry } from './account-statement';
import { oneLine } from './credit';
import { fault } from './faults';
import { readNarrative } from './mt940-narrative';

const TAG = /^ *:(\d\d[A-Z]?|NS):/;
/** Between the balances, any other line that starts like a tag is wrapped text, such as the end of `17:25:03`. */
const AMONG_ENTRIES = /^(6[02][FM]|61|86|NS)$/;
const MAX_BALANCE_LENGTH = 100;
const BALANCE = /^([CD]) ?\d{6}([A-Z]{3})(\S+)$/;
const ENTRY =
  /^(?<valued>\d{6})(?<booked>\d{4})? *(?<mark>[RE]?[CD])[A-Z]?(?<amount>[\d.,]+)[NFS].{3}(?<references>.*)$/;
const NO_REFERENCE = /^(NONREF|NOTPROVIDED|\W*)$/i;

interface Field {
  tag: string;
  line: number;
  lines: [first: string, ...rest: string[]];
}

function fieldsOf(text: string): Field[] {
  const fields: Field[] = [];
  let isAmongEntries = false;
  for (const [at, content] of text.split(/\r\n?|\n/).entries()) {
    const [start = '', tag = ''] = TAG.exec(content) ?? [];
    if (tag && (!isAmongEntries || AMONG_ENTRIES.test(tag))) {
      fields.push({ tag, line: at + 1, lines: [content.slice(start.length)] });
      if (/^6[02]/.test(tag)) isAmongEntries = tag.startsWith('60');
    } else if (content !== '') fields.at(-1)?.lines.push(content);
  }
  return fields;
}

/** The end of the message, `-}`, may follow on the same line. */
function balanceOf({ line, lines: [first] }: Field): Balance {
  const value = tidyCell(first.slice(0, MAX_BALANCE_LENGTH)).replace(/ ?-?\}.*| ?-$/, '');
  const [, mark, currency, amount] = BALANCE.exec(value) ?? [];
  // The decimal mark is compulsory, so a sum without one has lost its end.
  if (!currency || !amount || !/[.,]/.test(amount)) throw fault('bad_entry', { line, value });
  return { currency, amount: amountOf(amount, mark === 'D', line) };
}

/** The day of booking has no year, and around New Year it is not that of the value date. */
function bookingDay(valued: string, booked: string | undefined, line: number): Day {
  const year = 2000 + Number(valued.slice(0, 2));
  const inYear = (offset: number, date: string): Day | null =>
    dayFrom(String(year + offset), date.slice(-4, -2), date.slice(-2));
  const valueDay = inYear(0, valued);
  const day = [0, 1, -1]
    .map((offset) => inYear(offset, booked ?? valued))
    .find((each) => each && valueDay && Math.abs(daysBetween(valueDay, each)) <= 183);
  if (!day) throw fault('bad_date', { line, value: valued + (booked ?? '') });
  return day;
}

function entryOf(
  { line, lines: [first, ...supplement] }: Field,
  narrative: string[],
  { account, opening }: AccountStatement,
): Entry {
  const { valued, booked, mark, amount, references = '' } = ENTRY.exec(first.trim())?.groups ?? {};
  if (!valued || !mark || !amount) throw fault('bad_entry', { line, value: first });
  const [ofCustomer = '', ofBank = ''] = references.split('//').map(tidyCell);
  return {
    day: bookingDay(valued, booked, line),
    // `RC` reverses a credit, so money leaves.
    amount: amountOf(amount, ['D', 'ED', 'RC'].includes(mark), line),
    currency: opening?.currency ?? '',
    isBooked: !mark.startsWith('E'),
    isReversal: mark.startsWith('R'),
    reference: oneLine([ofBank, ofCustomer].find((reference) => !NO_REFERENCE.test(reference)) ?? ''),
    batch: null,
    ...readNarrative(narrative, supplement.join(' '), account),
  };
}

/** The fields 86 that directly follow an entry. One after the closing balance is about the whole statement. */
function narrativeAfter(fields: Field[], entryAt: number): string[] {
  let end = entryAt + 1;
  while (/^(86|NS)$/.test(fields[end]?.tag ?? '')) end++;
  return fields.slice(entryAt + 1, end).flatMap(({ tag, lines }) => (tag === '86' ? lines : []));
}

export function readMt940(text: string): AccountStatement[] {
  const fields = fieldsOf(text);
  const statements: AccountStatement[] = [];
  let account = '';
  let open: AccountStatement | null = null;
  let isAnnounced = false;
  for (const [at, field] of fields.entries()) {
    const { tag, line } = field;
    if (/^(34F|90[CD])$/.test(tag)) throw fault('not_final', { value: 'MT942' });
    if (tag.startsWith('25')) [account, isAnnounced] = [ibanIn(field.lines[0]), true];
    if (tag.startsWith('60')) {
      if (open) throw fault('cut_off', { line });
      open = { account, opening: balanceOf(field), closing: null, entries: [] };
    } else if (tag === '61' || tag.startsWith('62')) {
      if (!open) throw fault('cut_off', { line });
      if (tag === '61') open.entries.push(entryOf(field, narrativeAfter(fields, at), open));
      else {
        statements.push({ ...open, closing: balanceOf(field) });
        // `62M` ends a page, and promises another.
        [open, isAnnounced] = [null, tag === '62M'];
      }
    }
  }
  if (open || isAnnounced) throw fault('cut_off');
  return statements;
}
