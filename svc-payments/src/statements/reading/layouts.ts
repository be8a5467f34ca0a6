import type { StatementBank, StatementColumns } from '@rigshop/contracts/payments';
import { words } from '@rigshop/romania/text';
import { fault } from './faults';

type Role = keyof StatementColumns | 'debit' | 'state' | 'note';

export interface Layout {
  bank: StatementBank;
  /** The titles that each column goes by. */
  titles: Partial<Record<Role, string[]>>;
  /** The columns by which the layout is known. */
  needs: Role[];
  /** A transaction's details run on in the rows below it. */
  runsOn?: true;
  /** One column holds credits and debits, so no transaction leaves it empty. */
  isSigned?: true;
}

export type Columns = Partial<Record<Role, number>>;

/** In any layout, so that a cancelled row is never taken for money because nobody named this column. */
const STATE_TITLES = [
  'State',
  'Stare',
  'Status',
  'Stare tranzactie',
  'Starea tranzactiei',
  'Status tranzactie',
];

export const BANKS: Layout[] = [
  {
    bank: 'bt',
    titles: {
      date: ['Data tranzactie', 'Data tranzactiei'],
      details: ['Descriere'],
      reference: ['Referinta tranzactiei', 'Referinta'],
      debit: ['Debit'],
      amount: ['Credit'],
    },
    needs: ['date', 'details', 'debit', 'amount'],
  },
  {
    bank: 'ing',
    titles: {
      date: ['data procesarii'],
      amount: ['suma'],
      payer: ['nume beneficiar/ordonator'],
      details: ['detalii tranzactie', 'Detaliile tranzactiei'],
    },
    needs: ['date', 'amount', 'details', 'payer'],
    isSigned: true,
  },
  {
    bank: 'ing',
    titles: { date: ['Data'], details: ['Detalii tranzactie'], debit: ['Debit'], amount: ['Credit'] },
    needs: ['date', 'details', 'debit', 'amount'],
    runsOn: true,
  },
  {
    bank: 'bcr',
    titles: {
      date: ['Data finalizarii tranzactiei'],
      details: ['Tranzactii finalizate (detalii)'],
      reference: ['Referinta Oper. Document'],
      debit: ['Debit (suma)'],
      amount: ['Credit (suma)'],
    },
    needs: ['date', 'details', 'amount'],
  },
  {
    bank: 'revolut',
    titles: {
      date: [
        'Date completed (UTC)',
        'Date completed',
        'Completed Date',
        'Data finalizării (UTC)',
        'Data finalizării',
      ],
      reference: ['ID'],
      state: STATE_TITLES,
      details: ['Description', 'Descriere'],
      note: ['Reference', 'Referință'],
      payer: ['Payer', 'Plătitor'],
      amount: ['Amount', 'Sumă'],
    },
    needs: ['date', 'details', 'amount', 'state'],
    isSigned: true,
  },
];

/** In any layout, so that euros are never taken for lei because nobody named their column. */
const CURRENCY_TITLES = ['Payment currency', 'Currency', 'Moneda plății', 'Valuta', 'Moneda'];

const LIKELY_TITLE =
  /^(dat[ae]|suma|amount|valoare|credit|debit|descri|detal|explica|referin|referen|sold|balance)/;

/** A title as it is compared. An encoding that lacks ș and ț leaves a question mark for either. */
function keyOf(title: string): string {
  return words(title.replaceAll('?', 't')).join('').replaceAll('s', 't');
}

export function mappedLayout(columns: StatementColumns): Layout {
  const named = Object.entries(columns).filter(([, title]) => title) as [Role, string][];
  return {
    bank: 'other',
    titles: Object.fromEntries(named.map(([role, title]) => [role, [title]])),
    needs: named.map(([role]) => role),
  };
}

export function headingTest(layouts: Layout[]): (cell: string) => boolean {
  const known = new Set(layouts.flatMap(({ titles }) => Object.values(titles).flat().map(keyOf)));
  return (cell) => known.has(keyOf(cell)) || (!/\d/.test(cell) && LIKELY_TITLE.test(words(cell).join('')));
}

function placesOf(titles: string[], header: string[]): number[] {
  const keys = header.map(keyOf);
  const key = titles.map(keyOf).find((each) => each !== '' && keys.includes(each));
  return keys.flatMap((each, at) => (each === key ? [at] : []));
}

/** The first title that a layout needs and a header lacks. */
export function missingTitle({ titles, needs }: Layout, header: string[]): string | undefined {
  return needs.map((role) => titles[role] ?? []).find((names) => placesOf(names, header).length === 0)?.[0];
}

export function columnsOf(layout: Layout, header: string[]): Columns {
  const titles = Object.entries({ currency: CURRENCY_TITLES, state: STATE_TITLES, ...layout.titles });
  return Object.fromEntries(
    titles.map(([role, names]) => {
      const [first, second] = placesOf(names, header);
      if (second !== undefined) throw fault('repeated_column', { value: header[second] });
      return [role, first];
    }),
  );
}
