import { formatLei, toBani } from '@rigshop/money';
import { formatAddress } from '@rigshop/romania/address';
import { isAbroad } from '@rigshop/romania/countries';
import { formatDate } from '@rigshop/romania/dates';
import type { Issuer, Letterhead } from '../letterhead';

export const SHARED_TEXTS = {
  en: {
    buyer: 'Buyer',
    taxNumber: 'Tax number',
    deliveredTo: 'Place of delivery',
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
    taxNumber: 'Cod fiscal',
    deliveredTo: 'Locul livrării',
    capital: 'Capital social',
    issued: 'Data emiterii',
    order: 'Comanda',
    item: 'Denumire',
    quantity: 'Cant. (buc.)',
    serials: 'Serie',
    notFiscal: 'Acesta nu este un document fiscal.',
  },
} as const;

function saleView({ buyer, order, deliveredTo, language }: Letterhead): object {
  return {
    buyer: {
      ...buyer,
      address: buyer.address && formatAddress(buyer.address, language),
      isAbroad: isAbroad(buyer.address),
      deliveredTo: deliveredTo && formatAddress(deliveredTo),
    },
    order: { id: order.id, date: formatDate(order.createdAt, 'ro') },
  };
}

export function letterheadView(content: (Issuer | Letterhead) & { issuedAt: string }): object {
  const { shop, seller, issuedAt } = content;
  return {
    shop: { name: shop.name, contact: [shop.email, shop.phone].filter(Boolean).join(' · ') },
    seller: {
      ...seller,
      address: [seller.address, seller.city, seller.county].filter(Boolean).join(', '),
      shareCapital: seller.shareCapital > 0 && formatLei(toBani(seller.shareCapital)),
    },
    ...('buyer' in content && saleView(content)),
    issued: formatDate(issuedAt, 'ro'),
  };
}
