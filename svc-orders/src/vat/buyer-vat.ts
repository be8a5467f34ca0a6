import { holdRoutes, type PricedLine } from '@rigshop/contracts/catalog';
import { cuiOf, type Payer } from '@rigshop/contracts/order-rules';
import { compact } from '@rigshop/romania/identifiers';
import type { Client } from '@rigshop/service-kit/client';
import type { BuyerVat } from '../lifecycle/order';

/**
 * From the catalog's memory of ANAF's register, and else from the `RO` before the CUI. Null where it changes nothing:
 * for a consumer, for a firm with no Romanian code, and with no listed goods.
 */
export async function findBuyerVat(
  catalog: Client,
  payer: Payer,
  lines: PricedLine[],
): Promise<BuyerVat | null> {
  const cui = cuiOf(payer);
  if (!cui || !lines.some(({ listedGoods }) => listedGoods)) return null;
  const { paysVat } = await catalog(holdRoutes.vatStatus, { body: { cui } });
  return { paysVat: paysVat ?? compact(cui).startsWith('RO'), isConfirmed: false, doubt: null };
}
