import { holdRoutes, type PricedLine } from '@rigshop/contracts/catalog';
import { compact } from '@rigshop/romania/identifiers';
import { isRomanianTaxNumber } from '@rigshop/romania/tax-numbers';
import type { Client } from '@rigshop/service-kit/client';
import type { BuyerVat } from '../lifecycle/order';

interface Payer {
  company: { cui: string } | null;
  billingAddress: { country?: string } | null;
}

export function romanianCuiOf({ company, billingAddress }: Payer): string | null {
  return company && isRomanianTaxNumber(company.cui, billingAddress) ? company.cui : null;
}

/**
 * From the catalog's memory of ANAF's register, and else from the `RO` before the CUI. Null where it changes nothing:
 * for a consumer, for a firm with no Romanian code, and with no listed goods.
 */
export async function findBuyerVat(
  catalog: Client,
  payer: Payer,
  lines: PricedLine[],
): Promise<BuyerVat | null> {
  const cui = romanianCuiOf(payer);
  if (!cui || !lines.some(({ listedGoods }) => listedGoods)) return null;
  const { paysVat } = await catalog(holdRoutes.vatStatus, { body: { cui } });
  return { paysVat: paysVat ?? compact(cui).startsWith('RO'), isConfirmed: false, doubt: null };
}
