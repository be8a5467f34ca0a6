import type { Supplier } from '@rigshop/contracts/catalog';
import { needsOwnRate } from '@rigshop/contracts/supplier-currencies';
import type { Sql } from '@rigshop/service-kit/database';
import { invalid } from '@rigshop/service-kit/errors';
import { readSettings } from '../settings/settings';

type Priced = Pick<Supplier, 'rate'> & { currency: string };

export function requireRate({ currency, rate }: Priced): void {
  if (needsOwnRate(currency) && rate === null) throw invalid({ rate: `Say how many lei one ${currency} is` });
}

/** Today's lei for one unit of a supplier's currency, to four decimals as the National Bank gives it. */
export async function leiPerUnit(sql: Sql, supplier: Priced): Promise<number> {
  requireRate(supplier);
  if (supplier.currency === 'EUR')
    return Number((1 / (await readSettings(sql)).payments.eurPerRon).toFixed(4));
  return supplier.currency === 'RON' ? 1 : (supplier.rate ?? 1);
}
