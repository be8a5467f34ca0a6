import type { ImportEvent, ImportField, ImportReport } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { ApiFailure } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { connectionLost, startUpload } from '@rigshop/shell-api/upload';

/** What the owner has said about a file. */
export interface Choices {
  /** By the column's number, from 1. */
  columns: Record<number, ImportField | 'ignore'>;
  sheet: string;
  thousands: string;
  stocktake: boolean;
  overwriteCosts: boolean;
}

export const NO_CHOICES: Choices = {
  columns: {},
  sheet: '',
  thousands: '',
  stocktake: false,
  overwriteCosts: false,
};

export function toQuery({ columns, sheet, thousands, ...flags }: Choices, language: Language): string {
  const query = new URLSearchParams({ lang: language, sheet, thousands });
  for (const [name, flag] of Object.entries(flags)) query.set(name, String(flag));
  for (const [number, field] of Object.entries(columns)) query.append('column', `${number}:${field}`);
  return query.toString();
}

/** Its reply is a stream, whose last line holds the report. */
export function importCall(query: string): Call<ImportReport> {
  return api('POST /admin/products/import/progress', { query }) as Call<never>;
}

async function* eventsOf({ body }: Response): AsyncGenerator<ImportEvent> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (;;) {
    const { value } = (await reader?.read().catch(() => null)) ?? {};
    if (value === undefined) return;
    const lines = (rest + value).split('\n');
    rest = lines.pop() ?? '';
    yield* lines.map((line) => JSON.parse(line) as ImportEvent);
  }
}

/** Aborting it undoes the import, unless that has just finished. */
export async function sendImport(
  call: Call,
  file: Blob,
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<ImportReport> {
  onProgress(0);
  const response = await startUpload(call, file, signal);
  for await (const { progress, report, error } of eventsOf(response)) {
    if (error) throw new ApiFailure(422, error);
    if (report) return report;
    if (progress !== undefined) onProgress(progress);
  }
  throw connectionLost();
}
