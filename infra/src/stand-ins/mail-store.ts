import type { InboxMail } from '@rigshop/contracts/inbox';
import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, renameSync, unlinkSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import PostalMime, { type Email } from 'postal-mime';

const KEPT_MAILS = 2000;

export interface MailStore {
  add(message: Buffer): void;
  /** Newest first. */
  list(): Promise<InboxMail[]>;
  read(id: string): Promise<Email | null>;
}

/** Mails are `.eml` files named by their time of arrival. Only the newest are kept. */
export function openMailStore(folder: string): MailStore {
  mkdirSync(folder, { recursive: true });
  const fileOf = (id: string): string => path.join(folder, `${id}.eml`);
  const stored = readdirSync(folder).filter((name) => name.endsWith('.eml'));
  /** Oldest first. A summary is made when it is first listed. */
  const summaries = new Map<string, InboxMail | null>(
    stored.toSorted().map((name) => [path.basename(name, '.eml'), null]),
  );

  async function read(id: string): Promise<Email | null> {
    const message = summaries.has(id) ? await readFile(fileOf(id)).catch(() => null) : null;
    return message && PostalMime.parse(message);
  }

  async function summarise(id: string): Promise<InboxMail | null> {
    const mail = await read(id);
    if (!mail || !summaries.has(id)) return null;
    const summary = {
      id,
      to: mail.to?.[0]?.address ?? '',
      subject: mail.subject ?? '',
      text: mail.text ?? '',
      receivedAt: new Date(parseInt(id, 10)).toISOString(),
      attachments: mail.attachments.map(({ filename }) => filename ?? ''),
    };
    summaries.set(id, summary);
    return summary;
  }

  return {
    read,
    add(message) {
      const id = `${Date.now()}-${randomBytes(6).toString('hex')}`;
      writeFileSync(`${fileOf(id)}.part`, message);
      renameSync(`${fileOf(id)}.part`, fileOf(id));
      summaries.set(id, null);
      const [oldest] = summaries.keys();
      if (oldest && summaries.size > KEPT_MAILS && summaries.delete(oldest)) unlinkSync(fileOf(oldest));
    },
    async list() {
      const mails: (InboxMail | null)[] = [];
      for (const [id, summary] of [...summaries].toReversed()) mails.push(summary ?? (await summarise(id)));
      return mails.filter((mail) => mail !== null);
    },
  };
}
