import { formatLei, toBani } from '@rigshop/money';
import { formatAddress } from '@rigshop/romania/address';
import { formatDate } from '@rigshop/romania/dates';
import type { Letterhead } from '../letterhead';

export const SHARED_TEXTS = {
  en: {
    buyer: 'Buyer',
    capital: 'Share capital',
    issued: 'Issue date',
    order: 'Order',
    item: 'Item',
    quantity: 'Qty',
    serials: 'Serial',
    notFiscal: 'This is not a tax document.',
  },
  ro: {
    buyer: 'Client',
    capital: 'Capital social',
    issued: 'Data emiterii',
    order: 'Comanda',
    item: 'Denumire',
    quantity: 'Cant. (buc.)',
    serials: 'Serie',
    notFiscal: 'Acesta nu este un document fiscal.',
  },
} as const;

export function letterheadView(content: Letterhead & { issuedAt: string }): object {
  const { shop, seller, buyer, order, issuedAt } = content;
  return {
    shop: { name: shop.name, contact: [shop.email, shop.phone].filter(Boolean).join(' · ') },
    seller: {
      ...seller,
      address: [seller.address, seller.city, seller.county].filter(Boolean).join(', '),
      shareCapital: seller.shareCapital > 0 && formatLei(toBani(seller.shareCapital)),
    },
    buyer: { ...buyer, address: buyer.address && formatAddress(buyer.address) },
    order: { id: order.id, date: formatDate(order.createdAt, 'ro') },
    issued: formatDate(issuedAt, 'ro'),
  };
}
