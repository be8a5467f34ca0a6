import type { RowNote } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { importTexts, type NoteCode } from './texts';

export type Note = [code: NoteCode, a?: string, b?: string];

export type Warn = (...note: Note) => void;

export interface LineNote {
  line: number;
  note: Note;
}

/** Leaves a row out, with its one error. */
export class RowFault extends Error {
  readonly note: Note;

  constructor(...note: Note) {
    super(note[0]);
    this.note = note;
  }
}

/** What is said about a file's rows, gathered as it is read. */
export class Notes {
  readonly errors: LineNote[] = [];
  readonly warnings: LineNote[] = [];

  warn(line: number, ...note: Note): void {
    this.warnings.push({ line, note });
  }

  /** Does one row's work, and gives nothing where that finds a fault. */
  async attempt<T>(line: number, work: (warn: Warn) => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work((...note) => this.warn(line, ...note));
    } catch (error) {
      if (!(error instanceof RowFault)) throw error;
      this.errors.push({ line, note: error.note });
      return undefined;
    }
  }
}

function truncate(text = '', limit = 100): string {
  return (text.length > limit ? `${text.slice(0, limit).toWellFormed()}…` : text).replace(/\s+/g, ' ');
}

export function toRowNotes(notes: LineNote[], language: Language): RowNote[] {
  const t = importTexts(language);
  return notes
    .toSorted((a, b) => a.line - b.line)
    .map(({ line, note: [code, a, b] }) => ({
      row: line,
      code,
      message: t(`notes.${code}`, { a: truncate(a, code === 'column_not_read' ? 500 : 100), b: truncate(b) }),
    }));
}
