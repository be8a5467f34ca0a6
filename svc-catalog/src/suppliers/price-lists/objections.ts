import type { ObjectionCode } from '@rigshop/contracts/catalog';
import type { Localized } from '@rigshop/contracts/wire';
import type { Comparison } from './compare-list';
import type { ListColumns } from './list-columns';
import type { Ending, Staged } from './stage-rows';
import { listTexts } from './texts';

const t = listTexts.both;

/** Shares of a list. A real one has some bad rows, and loses some products from one day to the next. */
const BAD_ROWS = 0.05;
const WITHDRAWN = 0.2;
const LEAPT = 0.1;
/** Fewer costs than this may all move for an honest reason. */
const FEW_COSTS = 5;

const ENDINGS: Ending[] = ['break', 'row', 'short_row'];

export interface Objection {
  code: ObjectionCode;
  message: Localized;
  canAccept: boolean;
}

/** What was so in the last full list, which the owner saw or which passed. The same again is no fault. */
export interface Habits {
  ending: Ending;
  misfitShare: number;
  foreignShare: number;
  denials: string[];
  /** Some programs leave out a row's empty cells at its end. */
  hasShortRows: boolean;
}

const FIRST_LIST: Habits = {
  ending: 'row',
  misfitShare: 0,
  foreignShare: 0,
  denials: [],
  hasShortRows: true,
};

type Rows = Omit<Staged, 'leftOut' | 'errors' | 'warnings' | 'samples'>;

export function habitsOf({ ending, rows, misfits, foreign, denials, short }: Rows): Habits {
  return {
    ending,
    misfitShare: misfits / rows,
    foreignShare: foreign / rows,
    denials: [...denials.keys()],
    hasShortRows: short > 0,
  };
}

/** One row is a typing mistake, unless it is all that there is. */
function isMany(count: number, of: number, share: number): boolean {
  return count > of * share && (count > 1 || count === of);
}

function objection(code: ObjectionCode, message: Localized, canAccept = true): Objection[] {
  return [{ code, message, canAccept }];
}

export function unclearColumns({ columns, rivals }: ListColumns): Objection[] {
  const has = (...fields: string[]): boolean => columns.some(({ field }) => fields.includes(field ?? ''));
  const refuse = (message: Localized): Objection[] => objection('columns_unclear', message, false);
  if (rivals.length > 0)
    return refuse(t('rivals', { headings: rivals.join(', ').slice(0, 300).toWellFormed() }));
  if (!has('cost')) return refuse(t('noCost'));
  return has('code', 'gtin', 'makerCode') ? [] : refuse(t('noCode'));
}

export function movedColumns({ moved }: ListColumns): Objection[] {
  return moved.length > 0 ? objection('columns_changed', t('moved', { headings: moved.join(', ') })) : [];
}

function unreadRows(staged: Rows, currency: string, habits: Habits): Objection[] {
  const { rows, misfits, firstMisfit: row, foreign: some, foreignCurrency: other } = staged;
  return [
    ...(isMany(some, rows, habits.foreignShare + BAD_ROWS)
      ? objection('other_currency', t('otherCurrency', { some, rows, other, currency }), some < rows)
      : []),
    ...(isMany(misfits, rows, habits.misfitShare + BAD_ROWS)
      ? objection('shifted', t('shifted', { some: misfits, rows, row }), misfits * 2 <= rows)
      : []),
  ];
}

/** A row that has lost a cell in its middle still reads well, with its neighbour's number as its cost. */
function shortRows({ short: some, firstShort: row, rows }: Rows, habits: Habits): Objection[] {
  return some > 0 && !habits.hasShortRows ? objection('shifted', t('shifted', { some, rows, row })) : [];
}

function deniedTerms({ denials }: Rows, habits: Habits): Objection[] {
  const [, note] = [...denials].find(([claim]) => !habits.denials.includes(claim)) ?? [];
  return note ? objection('note_disagrees', t('noteDisagrees', note)) : [];
}

function strangeCosts({ compared, moved, leapt, priced, implausible, reused }: Comparison): Objection[] {
  if (isMany(reused, compared, BAD_ROWS))
    return objection('shifted', t('reused', { some: reused, compared }));
  if (isMany(leapt, compared, LEAPT)) return objection('costs_jumped', t('leapt', { some: leapt, compared }));
  if (compared >= FEW_COSTS && moved * 2 > compared)
    return objection('costs_jumped', t('drifted', { some: moved, compared }));
  return isMany(implausible, priced, 0.5) && priced >= compared
    ? objection('costs_jumped', t('implausible', { some: implausible, priced }))
    : [];
}

/** Where files never end in a line break, only the last row's cost can show that it has lost digits. */
function isCutOff({ ending, lastLine }: Rows, { lastStrangeLine }: Comparison, habits: Habits): boolean {
  return (
    ENDINGS.indexOf(ending) > ENDINGS.indexOf(habits.ending) ||
    (ending === 'row' && lastStrangeLine === lastLine)
  );
}

/** Why the rows of a list should not be believed. */
export function judgeRows(
  staged: Rows,
  found: Comparison,
  currency: string,
  habits = FIRST_LIST,
): Objection[] {
  const unread = unreadRows(staged, currency, habits);
  if (unread.some(({ canAccept }) => !canAccept)) return unread;
  if (found.matched + found.unmatched === 0) return objection('empty', t('empty'), false);
  const { withdrawn, before } = found;
  return [
    ...unread,
    ...(unread.some(({ code }) => code === 'shifted') ? [] : shortRows(staged, habits)),
    ...deniedTerms(staged, habits),
    ...(isCutOff(staged, found, habits) ? objection('cut_off', t('cutOff', { row: staged.lastLine })) : []),
    ...(isMany(withdrawn, before, WITHDRAWN) ? objection('shrank', t('shrank', { withdrawn, before })) : []),
    ...strangeCosts(found),
  ];
}
