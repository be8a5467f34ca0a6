import { percentOf, plus, splitVat, type Bani } from '@rigshop/money';

export interface Vat {
  vatPayer: boolean;
  vatRate: number;
}

/** A shop that pays no VAT cannot deduct its suppliers', so to it that is cost. The stock is valued at this. */
export function borneCost(net: Bani, { vatPayer, vatRate }: Vat, chargedRate = vatRate): Bani {
  return vatPayer ? net : plus(net, percentOf(net, chargedRate));
}

export function netCost(borne: Bani, { vatPayer, vatRate }: Vat): Bani {
  return splitVat(borne, vatPayer ? 0 : vatRate).net;
}
