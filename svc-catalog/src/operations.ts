import type { Bani } from '@rigshop/money';
import type { Db, Operations } from '@rigshop/service-kit/operations';
import { EVENT_TABLE_RULES } from '@rigshop/service-kit/table-rules';
import { tables } from './db/tables';
import { stockAgainstHolds, stockAgainstItsLog, stockValueAgainstItsLog } from './operations/check-stock';
import {
  beginGoingLive,
  demoValuesLeft,
  finishGoingLive,
  readStage,
  sortProducts,
} from './operations/go-live';
import { purchaseOrdersAgainstReceipts } from './purchasing/check-orders';
import { serialsAgainstStock } from './serials/check-serials';
import { receiptsAgainstStock } from './receiving/check-receipts';

export const catalog = {
  tables: { ...EVENT_TABLE_RULES, ...tables },
  checks: {
    'Stock against holds': stockAgainstHolds,
    'Stock against its log': stockAgainstItsLog,
    'Stock value': stockValueAgainstItsLog,
    'Purchase orders': purchaseOrdersAgainstReceipts,
    'Serial numbers': serialsAgainstStock,
    'Goods receipts': receiptsAgainstStock,
  },
  orderFacts: `SELECT split_part(id, '-', 1) AS "orderId", json_agg(json_build_object('id', id, 'state', state)) AS holds
    FROM holds GROUP BY 1`,
  follows: {
    source: 'orders',
    types: '^((order|job)\\.(cancelled|shipped|picked_up|collected)|order\\.updated|checkout\\.abandoned)$',
  },

  readStage,
  demoValuesLeft,
  sortProducts,
  beginGoingLive,
  finishGoingLive,

  async invoiceSeries(db: Db): Promise<string> {
    const [settings] = await db.query<{ series: string }>(
      "SELECT document #>> '{invoicing,series}' AS series FROM settings ORDER BY version DESC LIMIT 1",
    );
    return settings?.series ?? '';
  },

  // For the drill and the benchmarks.
  stockOf: (db: Db, ids: number[]): Promise<{ stock: number | null; reserved: number; sold: number }[]> =>
    db.query('SELECT stock, reserved, sold FROM products WHERE id = ANY ($1)', [ids]),
  setPrice: (db: Db, id: number, price: Bani): Promise<unknown> =>
    db.query(
      'WITH edit AS (UPDATE products SET price = $2 WHERE id = $1) UPDATE catalogue SET version = version + 1',
      [id, price],
    ),
} satisfies Operations;
