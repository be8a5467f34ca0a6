import { SetupError } from '@rigshop/service-kit/config';
import type pg from 'pg';
import { withCluster, type Cluster } from '../launcher/cluster';
import type { LauncherConfig } from '../launcher/config';
import type { Say } from '../say';

interface InvoiceNumber {
  series: string;
  number: number;
}

function written({ series, number }: InvoiceNumber): string {
  return `${series}-${String(number).padStart(6, '0')}`;
}

/** The current series, and its last number in the backup: 0 when it has none. */
async function lastKnown(cluster: Cluster): Promise<InvoiceNumber> {
  const [settings] = await cluster.query<{ series: string }>(
    'catalog',
    "SELECT document #>> '{invoicing,series}' AS series FROM settings ORDER BY version DESC LIMIT 1",
  );
  const series = settings?.series ?? '';
  const [counter] = await cluster.query<{ number: number }>(
    'documents',
    'SELECT last_number AS number FROM invoice_counters WHERE series = $1',
    [series],
  );
  return { series, number: counter?.number ?? 0 };
}

/** `DEMO-000120`, `demo 120` and `120` are the same number, and `none` is 0. */
export function readLastInvoice(typed: string, known: InvoiceNumber): number {
  const text = typed.trim().toUpperCase();
  const rest = text.startsWith(known.series.toUpperCase()) ? text.slice(known.series.length) : text;
  const digits = text === 'NONE' ? '0' : /^[\s-]*(\d{1,9})$/.exec(rest)?.[1];
  if (digits === undefined) {
    throw new SetupError(
      `${typed} is not a number of the current series, ${known.series}. If the series changed after the backup, change it in the settings first.`,
    );
  }
  if (Number(digits) < known.number)
    throw new SetupError(`The backup already holds ${written(known)}, so the last number cannot be lower.`);
  return Number(digits);
}

async function whatIsAwaited(
  cluster: Cluster,
  since: Date,
  known: InvoiceNumber,
  reconciled: boolean,
): Promise<string> {
  const waiting = await cluster.query<{ id: string }>(
    'documents',
    'SELECT id FROM order_copies WHERE waits ORDER BY chargeable_at LIMIT 50',
  );
  const staff = await cluster.query<{ email: string; role: string }>(
    'gateway',
    'SELECT email, role FROM staff ORDER BY email',
  );
  return [
    `Invoicing and expiry are paused. The shop has forgotten what happened after ${since.toISOString()}.`,
    '',
    reconciled
      ? '1. Done: PayPal and Revolut have answered for every payment and refund that was open in the backup.'
      : '1. Keep the shop running until PayPal and Revolut have answered for the payments and refunds that were open.',
    "2. Go through the providers' and the bank's statements from that time on, and record what the shop lacks.",
    `3. Find the last invoice or storno that was really issued. The backup's last is ${known.number > 0 ? written(known) : 'none'}.`,
    '   Orders that it has invoiced since must not be invoiced again: name them with --already-invoiced.',
    '   The shop then issues nothing more for them, so your accountant writes any storno.',
    ...(waiting.length > 0
      ? [`   Orders that now wait for a document: ${waiting.map(({ id }) => id).join(', ')}`]
      : []),
    '4. Repeat any erasure, removal from the staff, or change of role or password. These can sign in now:',
    `   ${staff.map(({ email, role }) => `${email} (${role})`).join(', ')}`,
    '',
    'Then run: rigshop resume --payments-checked --last-invoice <number|none>',
  ].join('\n');
}

async function continueFrom(client: pg.Client, known: InvoiceNumber, last: number): Promise<void> {
  if (last === known.number) return;
  await client.query('INSERT INTO lost_numbers VALUES ($1, $2, $3)', [known.series, known.number + 1, last]);
  await client.query(
    `INSERT INTO invoice_counters VALUES ($1, $2, now())
     ON CONFLICT (series) DO UPDATE SET last_number = $2, last_issued_at = now()`,
    [known.series, last],
  );
}

async function neverInvoice(client: pg.Client, orderIds: string[]): Promise<void> {
  const { rows } = await client.query<{ id: string }>(
    'UPDATE order_copies SET invoiced_elsewhere = true WHERE id = ANY ($1) AND NOT EXISTS (SELECT FROM documents WHERE order_id = order_copies.id AND number IS NOT NULL) RETURNING id',
    [orderIds],
  );
  const unknown = orderIds.filter((id) => !rows.some((row) => row.id === id));
  if (unknown.length > 0)
    throw new SetupError(
      `The shop has no order ${unknown.join(', ')} without an invoice. Nothing was changed.`,
    );
}

/** Ends the pause that a restore began, once the providers have answered and the owner has vouched for the rest. */
export function resume(config: LauncherConfig, options: Record<string, unknown>, say: Say): Promise<void> {
  const { 'payments-checked': checked, 'last-invoice': typed, 'already-invoiced': invoiced = '' } = options;
  return withCluster(config, say, async (cluster) => {
    const [paused] = await cluster.query<{ since: Date }>('documents', 'SELECT since FROM pause');
    if (!paused) return say('Nothing is paused.');
    const known = await lastKnown(cluster);
    const reconciled =
      (await cluster.query('payments', 'SELECT FROM pause WHERE reconciled_at IS NULL')).length === 0;
    if (!reconciled || !checked || typeof typed !== 'string')
      throw new SetupError(await whatIsAwaited(cluster, paused.since, known, reconciled));

    const last = readLastInvoice(typed, known);
    await cluster.transaction('documents', async (client) => {
      await continueFrom(client, known, last);
      await neverInvoice(
        client,
        String(invoiced)
          .split(/[\s,;#]+/)
          .filter(Boolean),
      );
      // This database goes last, so that a command that is cut short can be run again.
      for (const owner of ['payments', 'orders'] as const) await cluster.query(owner, 'DELETE FROM pause');
      await client.query('DELETE FROM pause');
    });
    if (last > known.number) {
      const range = `${written({ ...known, number: known.number + 1 })} to ${written({ ...known, number: last })}`;
      say(`${range} are not in this shop. Give your accountant the copies that were mailed or filed.`);
    }
    say('Invoicing and expiry have resumed.');
  });
}
