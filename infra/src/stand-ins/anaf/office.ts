import { dayOf } from '@rigshop/romania/calendar';
import { randomInt } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { IncomingHttpHeaders } from 'node:http';
import { anafFaults, type AnafFaults } from './faults';

export type AnafEnvironment = 'test' | 'prod';

export interface AnafCall {
  method: string;
  /** Without the query. */
  path: string;
  query: Record<string, string | undefined>;
  headers: IncomingHttpHeaders;
  body: string;
  at: number;
}

/** `drop` cuts the connection. An object goes as JSON. */
export type AnafReply = { status: number; body?: object | string | Buffer; type?: string } | 'drop';

/** Anything in a company's SPV. Times are in milliseconds. */
export interface AnafMessage {
  environment: AnafEnvironment;
  /** Null for one that every company has, as a demo's samples are. */
  cif: string | null;
  /** Sent, errors, received, or a buyer's message. `not_taken` is never listed. */
  filter: 'T' | 'E' | 'P' | 'R' | 'not_taken';
  index: string;
  id: string;
  /** What was uploaded. */
  xml: string;
  errors: string[];
  details: string;
  createdAt: number;
  decidedAt: number;
  listedAt: number;
  /** In base64: what a download gives, in place of a ZIP of the XML and its seal. */
  zip?: string;
}

export type NewMessage = Pick<AnafMessage, 'filter' | 'xml'> & Partial<AnafMessage>;

/** ANAF with all that it knows. Tests read it and set its faults. */
export interface AnafOffice {
  secret: string;
  faults: AnafFaults;
  /** Oldest first. */
  messages: AnafMessage[];
  calls: AnafCall[];
  /** The codes and tokens that work, each with its end. A restart keeps them. */
  tokens: Map<string, number>;
  /** By its own clock. */
  now(): number;
  /** Also for what a supplier or a buyer sends, or the owner uploads in SPV. */
  add(message: NewMessage): AnafMessage;
  /** Null ends it. */
  setToken(token: string, endsAt: number | null): void;
  /** Counts a call about a message, and answers with today's number of them. */
  count(kind: 'status' | 'download', id: string): number;
}

type Entry = { message: AnafMessage } | { token: string; endsAt: number | null };

/** Its file only grows, so that the thousandth upload costs what the first did. */
export function openOffice(file: string, secret: string): AnafOffice {
  const counts = new Map<string, number>();
  // It begins anywhere, so that a stand-in that lost its file gives no index that the shop already has.
  let serial = randomInt(100_000_000, 900_000_000);

  function apply(entry: Entry): void {
    if ('message' in entry) office.messages.push(entry.message);
    else if (entry.endsAt === null) office.tokens.delete(entry.token);
    else office.tokens.set(entry.token, entry.endsAt);
  }

  function record(entry: Entry): void {
    apply(entry);
    appendFileSync(file, `${JSON.stringify(entry)}\n`);
  }

  const office: AnafOffice = {
    secret,
    faults: anafFaults.parse({}),
    messages: [],
    calls: [],
    tokens: new Map(),
    now: () => Date.now() - office.faults.clockBehindMs,
    add(given) {
      const createdAt = given.createdAt ?? office.now();
      const [index, id] = [`5${++serial}`, `3${serial}`];
      const message: AnafMessage = {
        environment: 'test',
        cif: null,
        index,
        id,
        errors: [],
        createdAt,
        details: `Factura cu id_incarcare=${index}`,
        decidedAt: createdAt,
        listedAt: createdAt,
        ...given,
      };
      record({ message });
      return message;
    },
    setToken: (token, endsAt) => record({ token, endsAt }),
    count(kind, id) {
      const key = [dayOf(new Date()), kind, id].join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return counts.get(key) ?? 0;
    },
  };
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  for (const line of lines) apply(JSON.parse(line) as Entry);
  return office;
}
