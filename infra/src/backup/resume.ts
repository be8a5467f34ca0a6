import { SetupError } from '@rigshop/service-kit/config';
import { endPause, readPause } from '@rigshop/service-kit/operations';
import { withCluster, type Cluster } from '../launcher/cluster';
import type { LauncherConfig } from '../launcher/config';
import type { Say } from '../say';
import { catalog, documents, gateway, SERVICES } from '../services';

interface InvoiceNumber {
  series: string;
  number: number;
}

function written({ series, number }: InvoiceNumber): string {
  return `${series}-${String(number).padStart(6, '0')}`;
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

async function describeNextSteps(
  cluster: Cluster,
  since: Date,
  known: InvoiceNumber,
  reconciled: boolean,
): Promise<string> {
  const waiting = await documents.oldestWaitingOrders(cluster.of('documents'));
  const staff = await gateway.listStaff(cluster.of('gateway'));
  return [
    `Invoicing and expiry are paused. The shop has forgotten what happened after ${since.toISOString()}.`,
    '',
    reconciled
      ? '1. Done: the payment providers have answered for every payment and refund that was open in the backup.'
      : '1. Keep the shop running until the payment providers have answered for the payments and refunds that were open.',
    "2. Go through the providers' and the bank's statements from that time on, and record what the shop lacks.",
    "   Compare the couriers' portals too, before you pack: an order that has left since looks unsent.",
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

/** Ends the pause that a restore began, once the providers have answered and the owner has vouched for the rest. */
export function resume(config: LauncherConfig, options: Record<string, unknown>, say: Say): Promise<void> {
  const { 'payments-checked': checked, 'last-invoice': typed, 'already-invoiced': invoiced = '' } = options;
  return withCluster(config, say, async (cluster) => {
    const paused = await readPause(cluster.of('documents'));
    if (!paused) return say('Nothing is paused.');
    const series = await catalog.invoiceSeries(cluster.of('catalog'));
    const known = { series, number: await documents.lastNumber(cluster.of('documents'), series) };
    const reconciled = (await readPause(cluster.of('payments')))?.isReconciled ?? true;
    if (!reconciled || !checked || typeof typed !== 'string')
      throw new SetupError(await describeNextSteps(cluster, paused.since, known, reconciled));

    const last = readLastInvoice(typed, known);
    const orderIds = String(invoiced).match(/[^\s,;#]+/g) ?? [];
    await cluster.transaction('documents', async (db) => {
      if (last > known.number) await documents.skipLostNumbers(db, series, known.number + 1, last);
      await documents.neverInvoice(db, orderIds);
      await documents.noteRestore(db);
      // This database commits last, so that a command that is cut short can be run again.
      for (const [name, { pauses }] of SERVICES)
        if (pauses) await endPause(name === 'documents' ? db : cluster.of(name));
    });
    if (last > known.number) {
      const range = `${written({ ...known, number: known.number + 1 })} to ${written({ ...known, number: last })}`;
      say(`${range} are not in this shop. Give your accountant the copies that were mailed or filed.`);
    }
    say('Invoicing and expiry have resumed.');
  });
}
