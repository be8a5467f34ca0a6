import { visible } from '@rigshop/romania/text';
import { ApiError } from '../errors';

export const MAX_COLUMNS = 300;

export interface Row {
  /** From 1, as a spreadsheet numbers it: empty rows count, and a cell with line breaks counts once. */
  line: number;
  /** Trimmed. */
  cells: string[];
  /** The columns that a workbook stores as numbers. There, `1.299` can only be a decimal. */
  numeric?: number[];
  /** By column, the word that a number's format shows after it, as `0 "g"` does. */
  units?: Record<number, string>;
  /** It is a CSV file's last, and no line break follows it. */
  unended?: true;
}

export interface Sheet {
  name: string;
  /** Those that are not empty, from the first, at each call. */
  rows: () => AsyncGenerator<Row>;
}

export type FileFault =
  | 'file_empty'
  | 'file_not_a_table'
  | 'file_old_excel'
  | 'file_mixed_encoding'
  | 'file_unclosed_quote'
  | 'file_too_many_rows'
  | 'file_exceeds_memory'
  | 'file_too_many_columns'
  | 'file_unpacks_too_large';

/** `fields` carries the line or the limit, for a front end that words the refusal itself. */
export function unreadable(code: FileFault, message: string, fields?: Record<string, string>): ApiError {
  return new ApiError(422, code, message, fields);
}

export function tooManyRows(limit: number): ApiError {
  return unreadable('file_too_many_rows', `A file holds at most ${limit} rows. Split it`, {
    limit: String(limit),
  });
}

export function tooManyColumns(): ApiError {
  return unreadable('file_too_many_columns', `A file holds at most ${MAX_COLUMNS} columns`, {
    limit: String(MAX_COLUMNS),
  });
}

const COMMA_BELOW: Record<string, string> = { ş: 'ș', Ş: 'Ș', ţ: 'ț', Ţ: 'Ț' };

/** One spelling for a text however it was saved. Windows-1250 has only the cedilla forms of ș and ț. */
export function tidyCell(cell: string): string {
  return visible(cell)
    .normalize()
    .replace(/[şŞţŢ]/g, (letter) => COMMA_BELOW[letter] ?? letter)
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, '')
    .trim();
}
