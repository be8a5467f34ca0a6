import type { CostTerms, Settings } from '@rigshop/contracts/catalog';
import { plus, spread, sum, toBani, type Bani } from '@rigshop/money';
import { invalid } from '@rigshop/service-kit/errors';
import { borneCost } from '../costs/borne-cost';
import { inBani } from './invoice-costs';

/** What each line costs in bani, from the unit costs that the owner typed. Null for a line that has none. */
export function typedCosts(
  lines: { quantity: number; unitCost?: number }[],
  { exchangeRate = 1, charges = 0, vatPercent }: CostTerms,
  invoicing: Settings['invoicing'],
): (Bani | null)[] {
  if (charges !== 0 && lines.some(({ quantity, unitCost }) => quantity > 0 && unitCost === undefined))
    throw invalid({ charges: 'Charges are spread by value, so every line needs its unitCost' });
  const values = lines.map(({ quantity, unitCost = 0 }) => toBani(quantity * unitCost));
  if (sum(values) + toBani(charges) < 0)
    throw invalid({ charges: 'The discount is more than the goods cost' });
  const shares = spread(toBani(charges), sum(values) > 0 ? values : lines.map(({ quantity }) => quantity));
  const nets = values.map((value, at) => plus(value, shares[at] ?? 0));
  return inBani(nets, exchangeRate).map((net, at) =>
    lines[at]?.unitCost === undefined ? null : borneCost(net, invoicing, vatPercent),
  );
}
