import type { AnafService } from '@rigshop/contracts/documents';
import { cuiDigits } from '@rigshop/romania/identifiers';
import type { Sql } from '@rigshop/service-kit/database';
import type { Answer } from '@rigshop/service-kit/outside-call';
import { AnafError, FILTERS, LISTED_MS, type Anaf, type Message } from './anaf';
import { ask } from './http';
import { countCall } from './quotas';
import { readPage, readStatus, readUploadIndex, readZip } from './replies';

/** Of 500 messages. */
const MAX_PAGES = 400;
/** ANAF refuses a list that ends a second ahead of its own clock. */
const CLOCK_SKEWS_MS = [0, 5000, 60_000, 15 * 60_000];

export interface ClientNeeds {
  apiUrl: string;
  service: AnafService;
  sql: Sql;
  tokenForCall: (refused?: string) => Promise<string>;
  /** Hears how each call went. */
  report: (error: AnafError | null) => void;
}

type Query = Record<string, string>;

function isTurnedAway({ status }: Answer): boolean {
  return status === 401 || status === 403;
}

export function anafClient({
  apiUrl,
  service,
  sql,
  tokenForCall,
  report,
}: ClientNeeds): Omit<Anaf, 'counts'> {
  const base = `${apiUrl}/${service === 'production' ? 'prod' : 'test'}/FCTEL/rest`;

  async function send(path: string, query: Query, xml?: Buffer): Promise<Answer> {
    const sendWith = (token: string): Promise<Answer> =>
      ask(`${base}/${path}?${new URLSearchParams(query).toString()}`, {
        ...(xml && { method: 'POST', body: new Uint8Array(xml) }),
        headers: { authorization: `Bearer ${token}`, ...(xml && { 'content-type': 'text/plain' }) },
      });
    const token = await tokenForCall();
    const first = await sendWith(token);
    const answer = isTurnedAway(first) ? await sendWith(await tokenForCall(token)) : first;
    if (isTurnedAway(answer))
      throw new AnafError('rights', 'ANAF does not let this certificate use e-Factura');
    if (!answer.ok) throw new AnafError('down', 'ANAF did not understand the call');
    return answer;
  }

  async function call<T>(read: (answer: Answer) => T, path: string, query: Query, xml?: Buffer): Promise<T> {
    try {
      const result = read(await send(path, query, xml));
      report(null);
      return result;
    } catch (error) {
      if (error instanceof AnafError) report(error.isGeneral ? error : null);
      throw error;
    }
  }

  async function listUntil(query: Query, end: number): Promise<Message[] | null> {
    const byId = new Map<string, Message>();
    for (let page = 1; page <= MAX_PAGES; page++) {
      const paged = { ...query, endTime: String(end), pagina: String(page) };
      const read = await call(readPage, 'listaMesajePaginatieFactura', paged);
      if (read === 'ahead') return null;
      for (const message of read.messages) byId.set(message.id, message);
      if (page >= read.pages) return [...byId.values()];
    }
    throw new AnafError('down', `ANAF's list has more than ${MAX_PAGES} pages`);
  }

  return {
    service,
    upload({ xml, cui, buyer }) {
      const query = {
        standard: 'UBL',
        cif: cuiDigits(cui),
        ...(buyer === 'foreign_firm' && { extern: 'DA' }),
      };
      return call(readUploadIndex, buyer === 'consumer' ? 'uploadb2c' : 'upload', query, xml);
    },
    async status(uploadIndex) {
      await countCall(sql, 'status', `${service} ${uploadIndex}`);
      return call(readStatus, 'stareMesaj', { id_incarcare: uploadIndex });
    },
    async download(id) {
      await countCall(sql, 'download', `${service} ${id}`);
      return call(readZip, 'descarcare', { id });
    },
    async list(cui, filter, from) {
      for (const skew of CLOCK_SKEWS_MS) {
        const end = Date.now() - skew;
        const start = Math.min(Math.max(from.getTime() - skew, Date.now() - LISTED_MS), end - 60_000);
        const listed = await listUntil(
          { cif: cuiDigits(cui), filtru: FILTERS[filter], startTime: String(start) },
          end,
        );
        if (listed) return listed;
      }
      const error = new AnafError('down', "This server's clock is far ahead of ANAF's");
      report(error);
      throw error;
    },
  };
}
