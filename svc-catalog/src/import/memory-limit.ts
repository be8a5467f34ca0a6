import type { Table } from '@rigshop/service-kit/read-table';
import { unreadable } from '@rigshop/service-kit/tables/sheet';
import { getHeapStatistics } from 'node:v8';

/** Measured: an import that changes every product peaks at about this many times its text. */
const TIMES_THE_TEXT = 18;

/** Node allows its heap about half of the memory that the machine or the container has. */
function textThatFits(): number {
  return getHeapStatistics().heap_size_limit / TIMES_THE_TEXT;
}

/** An import is held in memory, and one that outgrew it would end the process that checkout needs. */
export function refuseAboveMemory(characters: number): void {
  if (characters <= textThatFits()) return;
  const limit = String(Math.floor(textThatFits() / 1e6));
  const message = `This server's memory takes ${limit} MB of text in one import. Split the file`;
  throw unreadable('file_exceeds_memory', message, { limit });
}

/** A workbook's size says little of this. */
export function charactersIn({ rows }: Table): number {
  return rows.reduce((total, { cells }) => cells.reduce((sum, cell) => sum + cell.length + 1, total), 0);
}
