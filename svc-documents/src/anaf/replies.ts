import { instantOf, type Day } from '@rigshop/romania/calendar';
import { fold } from '@rigshop/romania/text';
import type { Answer } from '@rigshop/service-kit/outside-call';
import { xmlParser } from '@rigshop/service-kit/xml-parser';
import { z } from 'zod';
import { AnafError, type AnafFault, type Message, type UploadStatus } from './anaf';

/** These come with HTTP 200, and only their words tell them apart. ANAF's spelling varies. */
const BY_WORDS: [RegExp, AnafFault, string][] = [
  [/nu aveti drept in spv|nu exista niciun cif/, 'rights', 'The certificate has no right to this company'],
  [/s-?\s?au facut deja/, 'quota', "Today's calls about this message are used up"],
  [/perioada de \d+ de zile/, 'gone', 'ANAF no longer keeps this message'],
  [/eroare tehnica/, 'unsure', 'ANAF had a technical error'],
];

function unreadable(): AnafError {
  return new AnafError('unsure', "ANAF's answer could not be read");
}

function errorIn(words: string[]): AnafError {
  const known = BY_WORDS.find(([pattern]) => words.some((each) => pattern.test(fold(each))));
  return new AnafError(known?.[1] ?? 'refused', known?.[2] ?? 'ANAF refused the call', words);
}

interface Header {
  attributes: Record<string, string | undefined>;
  errors: string[];
}

/** The replies to an upload and to a status call, and a rejection's file, all have this form. */
export function readHeader(bytes: Buffer): Header | null {
  const elements: [string, Header['attributes']][] = [];
  try {
    xmlParser({ open: (...element) => elements.push(element) })
      .write(new TextDecoder().decode(bytes))
      .close();
  } catch {
    return null;
  }
  const [name, attributes = {}] = elements[0] ?? [];
  const errors = elements.flatMap(([, { errorMessage }]) => errorMessage || []);
  return name === 'header' ? { attributes, errors } : null;
}

const ID = /^[1-9]\d{0,18}$/;

export function readUploadIndex({ bytes }: Answer): string {
  const { attributes, errors = [] } = readHeader(bytes) ?? {};
  if (errors.length > 0) throw errorIn(errors);
  const index = attributes?.index_incarcare ?? '';
  if (attributes?.ExecutionStatus !== '0' || !ID.test(index)) throw unreadable();
  return index;
}

export function readStatus({ bytes }: Answer): UploadStatus {
  const { attributes, errors = [] } = readHeader(bytes) ?? {};
  const { stare: words = '', id_descarcare: downloadId = '' } = attributes ?? {};
  const state = fold(words);
  if (state.includes('nepreluat')) return { state: 'not_taken', words: [words, ...errors].join('. ') };
  if (errors.length > 0) throw errorIn(errors);
  if (state === 'in prelucrare') return { state: 'processing' };
  if ((state !== 'ok' && state !== 'nok') || !ID.test(downloadId)) throw unreadable();
  return { state: state === 'ok' ? 'accepted' : 'rejected', downloadId };
}

const failure = z.object({ eroare: z.string() });

export function readZip({ bytes, json }: Answer): Buffer {
  const { data } = failure.safeParse(json);
  if (data) throw errorIn([data.eroare]);
  if (bytes.subarray(0, 2).toString() !== 'PK') throw unreadable();
  return bytes;
}

const id = z.coerce.string().regex(ID);
const text = z
  .string()
  .catch('')
  .transform((given) => given.replaceAll('\0', '').toWellFormed());
const page = z.object({
  mesaje: z.array(z.object({ id, id_solicitare: id.catch(''), data_creare: text, tip: text, detalii: text })),
  numar_total_pagini: z.coerce.number(),
});

/** `202701311405`, by Bucharest's clock. */
function readTime(written: string): Date | null {
  const [, year, month, day, hour, minute] =
    /^(\d{4})(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])([01]\d|2[0-3])([0-5]\d)/.exec(written) ?? [];
  try {
    return minute ? instantOf(`${year}-${month}-${day}` as Day, `${hour}:${minute}`) : null;
  } catch {
    return null;
  }
}

/** `ahead` when the list was asked for up to a time that ANAF's clock has not reached. */
export function readPage({ json }: Answer): { messages: Message[]; pages: number } | 'ahead' {
  const words = failure.safeParse(json).data?.eroare;
  if (words !== undefined) {
    if (fold(words).startsWith('nu exista mesaje')) return { messages: [], pages: 0 };
    if (fold(words).includes('in viitor')) return 'ahead';
    const error = errorIn([words]);
    throw error.isGeneral ? error : new AnafError('down', 'ANAF refused to list the messages', [words]);
  }
  const { data } = page.safeParse(json);
  if (!data) throw unreadable();
  return {
    pages: data.numar_total_pagini,
    messages: data.mesaje.map((each) => ({
      id: each.id,
      uploadIndex: each.id_solicitare,
      createdAt: readTime(each.data_creare),
      type: each.tip,
      details: each.detalii,
    })),
  };
}
