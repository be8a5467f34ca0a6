/** Columns of text or JSON into which anyone may have typed anything, by table. `details.notes` is a part of one. */
export type FreeText = Record<string, string[]>;

interface PersonalData {
  /** Its key in a customer's export. Null when it only repeats, or is about, what is exported elsewhere. */
  exportedAs: string | null;
  /** What an erasure does to the customer's rows. */
  erasure: 'delete' | 'rewrite' | 'keep';
  /** An erasure masks the customer's e-mails and phones in these columns, in every row. */
  freeText?: string[];
}

interface TableRule {
  goLive: 'keep' | 'empty';
  /** Whether `doctor` reads it. */
  doctor: boolean;
  /** False when it holds nothing about a customer. */
  personal: PersonalData | false;
  /** For rows that must not come back with a backup. */
  restore?: 'empty';
}

/** What going live, `doctor`, an export, an erasure and a restore mean for each table of a service. */
export type TableRules = Record<string, TableRule>;

export const EVENT_TABLE_RULES: TableRules = {
  outbox: {
    goLive: 'empty',
    doctor: true,
    personal: { exportedAs: null, erasure: 'rewrite', freeText: ['envelope'] },
  },
  parked_events: {
    goLive: 'empty',
    doctor: true,
    personal: { exportedAs: null, erasure: 'keep', freeText: ['envelope', 'error'] },
  },
  handled_events: { goLive: 'empty', doctor: true, personal: false },
  pause: { goLive: 'empty', doctor: true, personal: false },
};

export function freeTextOf(tables: TableRules): FreeText {
  return Object.fromEntries(
    Object.entries(tables).map(([name, { personal }]) => [name, (personal && personal.freeText) || []]),
  );
}
