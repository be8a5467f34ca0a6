import type {
  FinishedLines,
  PrintedStocktake,
  Settings,
  StocktakeLine,
  StocktakeValue,
  ValuedStocktakeLine,
} from '@rigshop/contracts/catalog';
import { issuerOf, type Issuer } from '../letterhead';

export interface StocktakeContent extends Issuer, FinishedLines, Pick<PrintedStocktake, 'stocktake'> {
  kind: 'stocktake';
  issuedAt: string;
  lines: (StocktakeLine | ValuedStocktakeLine)[];
  /** Null on the list that a clerk may read, whose lines have no values either. */
  value: StocktakeValue | null;
}

export function stocktakeContent(
  { stocktake, seller, lines, value }: PrintedStocktake,
  { show, isValued }: FinishedLines & { isValued: boolean },
  settings: Settings,
): Omit<StocktakeContent, 'issuedAt'> {
  return {
    ...issuerOf({ ...settings, company: seller }, 'ro'),
    kind: 'stocktake',
    stocktake,
    show,
    lines: isValued ? lines : lines.map(({ unitCost: _cost, differenceValue: _value, ...line }) => line),
    value: isValued ? value : null,
  };
}
