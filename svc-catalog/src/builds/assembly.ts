import { ASSEMBLY_SKU } from '@rigshop/contracts/reverse-charge';

/**
 * Assembly is a product, so it is priced, held, invoiced, shipped and refunded like any other line.
 * The builder finds it by its SKU, and the shop's lists leave it out.
 */
export const ASSEMBLY = {
  sku: ASSEMBLY_SKU,
  name: { ro: 'Asamblare și testare PC', en: 'PC assembly and testing' },
  shortDescription: {
    ro: 'Montăm piesele din aceeași comandă și testăm sistemul înainte să plece.',
    en: 'We put together the parts in the same order, and test the PC before it leaves.',
  },
  price: 300,
};
