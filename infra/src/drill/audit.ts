import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { runChecks } from '../doctor/doctor';
import { clusterAt, type Cluster } from '../launcher/cluster';
import { catalog, documents, orders, payments } from '../services';
import type { ReplicatedShop } from './replicated-shop';
import { STOCK, type Sale, type Trade } from './trade';

const STATUS: Record<Sale['ending'], string> = {
  transfer: 'completed',
  paypal: 'completed',
  revolut: 'completed',
  shipped: 'shipped',
  cancelled: 'cancelled',
};

function differs(what: string, found: unknown, expected: unknown): string[] {
  const [is, should] = [JSON.stringify(found), JSON.stringify(expected)];
  return is === should ? [] : [`${what}: ${is}, not ${should}`];
}

async function auditSales(cluster: Cluster, { desks }: ReplicatedShop, { sales }: Trade): Promise<string[]> {
  const statuses = await orders.statuses(cluster.of('orders'));
  const ledger = await payments.ledgerRows(cluster.of('payments'));
  const invoices = await documents.printedInvoices(cluster.of('documents'));
  const charges = Object.values(desks).flatMap((desk) =>
    desk.orders.filter(({ state }) => state === 'charged'),
  );

  const eachSale = sales.flatMap(({ id, total, ending }) => {
    const of = <Row extends { id: string }>(all: Row[]): Row[] => all.filter((row) => row.id === id);
    const isPaid = ending !== 'cancelled';
    const charged = charges.filter(({ reference }) => reference.includes(`-${id}`)).length;
    return [
      ...differs(
        `Order ${id}'s status`,
        of(statuses).map(({ status }) => status),
        [STATUS[ending]],
      ),
      ...differs(
        `Order ${id}'s ledger`,
        of(ledger).map(({ amount }) => amount),
        isPaid ? [Math.round(total * 100)] : [],
      ),
      ...differs(
        `Order ${id}'s online charges`,
        charged,
        Number(ending === 'paypal' || ending === 'revolut'),
      ),
      ...differs(`Order ${id}'s printed invoices`, of(invoices).length, Number(isPaid)),
    ];
  });
  return [
    ...differs('Orders', statuses.length, sales.length),
    ...differs(
      'Invoice numbers out of place',
      invoices.filter(({ number }, at) => number !== at + 1),
      [],
    ),
    ...eachSale,
  ];
}

async function auditStock(cluster: Cluster, { sales, productIds }: Trade): Promise<string[]> {
  const count = (...endings: Sale['ending'][]): number =>
    sales.filter(({ ending }) => endings.includes(ending)).length;
  const [reserved, sold] = [count('transfer', 'paypal', 'revolut'), count('shipped')];
  const products = await catalog.stockOf(cluster.of('catalog'), productIds);
  return products.flatMap((found) =>
    differs('Stock', found, { stock: STOCK - reserved - sold, reserved, sold }),
  );
}

/** The Message-ID of each file that the inbox has held. */
export type Arrivals = Map<string, string>;

/** Called all along, because the inbox keeps only its newest mails. */
export function noteArrivals({ config }: ReplicatedShop, arrivals: Arrivals): void {
  const inbox = path.join(config.DATA_DIR, 'inbox');
  for (const file of readdirSync(inbox).filter((each) => each.endsWith('.eml') && !arrivals.has(each))) {
    const id = /^Message-ID: <([^@]+)@/im.exec(readFileSync(path.join(inbox, file), 'utf8'))?.[1];
    if (id) arrivals.set(file, id);
  }
}

/** A mail that was sent just before its worker died is sent again, but always under the same Message-ID. */
async function auditMail(
  cluster: Cluster,
  shop: ReplicatedShop,
  arrivals: Arrivals,
): Promise<{ faults: string[]; repeated: number }> {
  const mails = await documents.mailStates(cluster.of('documents'));
  noteArrivals(shop, arrivals);
  const delivered = [...arrivals.values()];
  const sent = mails.filter(({ state }) => state === 'sent').map(({ id }) => id);
  return {
    repeated: delivered.length - new Set(delivered).size,
    faults: [
      ...differs(
        'Mails not sent',
        mails.filter(({ state }) => state === 'pending' || state === 'refused').length,
        0,
      ),
      ...differs(
        'Mails that never arrived',
        sent.filter((id) => !delivered.includes(id)),
        [],
      ),
      ...differs(
        'Mails of unknown origin',
        delivered.filter((id) => !mails.some((mail) => mail.id === id)),
        [],
      ),
    ],
  };
}

/** What the databases, the providers and the inbox hold, against what the buyers were told. */
export async function audit(
  shop: ReplicatedShop,
  trade: Trade,
  arrivals: Arrivals,
): Promise<{ faults: string[]; repeatedMails: number }> {
  const cluster = clusterAt(shop.wiring().POSTGRES_URL, shop.config.NAMESPACE);
  const books = [...(await auditSales(cluster, shop, trade)), ...(await auditStock(cluster, trade))];
  const doctor = (await runChecks(cluster)).flatMap(({ title, faults, catchingUp }) => [
    ...faults,
    ...differs(`${title}, still catching up`, catchingUp, 0),
  ]);
  const mail = await auditMail(cluster, shop, arrivals);
  return { faults: [...books, ...doctor, ...mail.faults], repeatedMails: mail.repeated };
}
