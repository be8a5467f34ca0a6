import { readSync, writeFileSync } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';

const PAGE_SIZE = 64;
const PAGES_KEPT = 256;

/** A workbook's texts, which its cells name by number. */
export interface SharedStrings {
  push(text: string): unknown;
  at(index: number): string | undefined;
}

/** Keeps only the pages that were last used. Excel numbers texts as they first appear, so few are read twice. */
export class StringsOnDisk implements SharedStrings {
  /** Where each page starts in the file, and where the next will. */
  private readonly starts = [0];
  private readonly kept = new Map<number, string[]>();
  private unwritten: string[] = [];

  constructor(private readonly file: FileHandle) {}

  push(text: string): void {
    if (this.unwritten.push(text) < PAGE_SIZE) return;
    const bytes = Buffer.from(JSON.stringify(this.unwritten));
    writeFileSync(this.file.fd, bytes);
    this.starts.push((this.starts.at(-1) ?? 0) + bytes.length);
    this.unwritten = [];
  }

  at(index: number): string | undefined {
    const number = Math.floor(index / PAGE_SIZE);
    return (number === this.starts.length - 1 ? this.unwritten : this.page(number))[index % PAGE_SIZE];
  }

  private page(number: number): string[] {
    const page = this.kept.get(number) ?? this.read(number);
    this.kept.delete(number);
    this.kept.set(number, page);
    if (this.kept.size > PAGES_KEPT) this.kept.delete(this.kept.keys().next().value ?? number);
    return page;
  }

  private read(number: number): string[] {
    const [start, end] = [this.starts[number], this.starts[number + 1]];
    if (start === undefined || end === undefined) return [];
    const bytes = Buffer.allocUnsafe(end - start);
    readSync(this.file.fd, bytes, 0, bytes.length, start);
    return JSON.parse(bytes.toString()) as string[];
  }
}
