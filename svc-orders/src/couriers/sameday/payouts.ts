import { words } from '@rigshop/romania/text';
import { readAmount, thousandsMarkOf } from '@rigshop/service-kit/read-amount';
import { readTable } from '@rigshop/service-kit/read-table';
import { CourierError, type PaidParcel } from '../courier';
import { readDay } from '../wire-values';

const MAX_ROWS = 100_000;

/** Sameday does not publish its columns. A file with none or several of these is refused whole. */
const HEADINGS = {
  number: /^((nr|numar) )?awb( number)?$/,
  amount: /^((suma|valoare)( ramburs| transferata| virata)?|ramburs|(cod )?amount)( ron| lei)?$/,
  day: /^(data (transfer|virament|virar|plat)\w*|(transfer|payment) date)$/,
};

function isNamed(cell: string, heading: RegExp): boolean {
  return heading.test(words(cell).join(' '));
}

function unreadable(cause: string): CourierError {
  return new CourierError('down', `Sameday's list of payouts could not be read: ${cause}`);
}

export async function readPayouts(file: Buffer): Promise<PaidParcel[]> {
  if (file.toString().trim() === '') return [];
  const isHeading = (cell: string): boolean => Object.values(HEADINGS).some((each) => isNamed(cell, each));
  const { header, rows } = await readTable(file, { isHeading, maxRows: MAX_ROWS }).catch(() => {
    throw unreadable('it is no table');
  });
  function column(name: keyof typeof HEADINGS): string[] {
    const found = header.cells.flatMap((cell, at) => (isNamed(cell, HEADINGS[name]) ? [at] : []));
    const [at] = found;
    if (at === undefined || found.length > 1)
      throw unreadable(`${found.length} columns could be the ${name}`);
    return rows.map(({ cells }) => cells[at]?.trim() ?? '');
  }
  const [numbers, amounts, days] = [column('number'), column('amount'), column('day')];
  const thousands = thousandsMarkOf(amounts);

  return rows.flatMap(({ overflows }, at) => {
    const [number = '', day = ''] = [numbers[at], days[at]];
    // A row of totals, or a parcel whose money has not left yet.
    if (!overflows && (!/\d/.test(number) || day === '')) return [];
    const amount = readAmount(amounts[at] ?? '', thousands);
    const transferredOn = readDay(day);
    if (overflows || typeof amount !== 'number' || !transferredOn)
      throw unreadable(`row ${at + 1} is unclear`);
    return [{ number, amount, transferredOn }];
  });
}
