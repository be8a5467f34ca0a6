import type { StaffLine } from '@rigshop/contracts/orders';
import { parseLei, toBani, toRon } from '@rigshop/money';
import { isAmount, isFilled, isWholeBetween, isWritten } from '../../forms/use-fields';

export const MAX_UNITS = 999;

export interface TypedLine {
  /** Null on a free line, whose name is typed. */
  productId: number | null;
  name: string;
  /** The catalogue's, in RON. */
  listPrice: number | null;
  quantity: string;
  /** Left empty, a product has the catalogue's price. */
  price: string;
  isWork: boolean;
}

export const FREE_LINE: TypedLine = {
  productId: null,
  name: '',
  listPrice: null,
  quantity: '1',
  price: '',
  isWork: false,
};

export function hasPrice({ productId, price }: Pick<TypedLine, 'productId' | 'price'>): boolean {
  return isAmount(price) || (productId !== null && !isFilled(price));
}

export function isComplete(line: TypedLine): boolean {
  return (
    isWholeBetween(1, MAX_UNITS)(line.quantity) &&
    hasPrice(line) &&
    (!!line.productId || isWritten(line.name))
  );
}

export function needsReason({ listPrice, price }: TypedLine): boolean {
  return listPrice === null || (isFilled(price) && parseLei(price) !== toBani(listPrice));
}

export function toStaffLines(lines: TypedLine[]): StaffLine[] {
  return lines.map(({ productId, name, isWork, quantity, price }) => {
    const own = parseLei(price);
    return {
      ...(productId === null ? { name, isWork } : { productId }),
      quantity: Number(quantity),
      ...(own !== null && { price: toRon(own) }),
    };
  });
}
