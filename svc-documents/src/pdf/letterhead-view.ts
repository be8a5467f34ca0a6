import type { Language, Localized } from '@rigshop/contracts/wire';
import { formatLei, toBani } from '@rigshop/money';
import { formatAddress } from '@rigshop/romania/address';
import { formatDate } from '@rigshop/romania/dates';
import type { Letterhead } from '../letterhead';

export type DocumentView = { title: string; number: string } & Record<string, unknown>;

const SHARED_LABELS = {
  buyer: { ro: 'Client', en: 'Buyer' },
  capital: { ro: 'Capital social', en: 'Share capital' },
  issued: { ro: 'Data emiterii', en: 'Issue date' },
  order: { ro: 'Comanda', en: 'Order' },
  item: { ro: 'Denumire', en: 'Item' },
  quantity: { ro: 'Cant. (buc.)', en: 'Qty' },
  serials: { ro: 'Serie', en: 'Serial' },
};

/** A document is always in Romanian. An English-speaking buyer gets English beside it. */
export function bilingual(language: Language): (text: Localized) => string {
  return ({ ro, en }) => (language === 'ro' || ro === en ? ro : `${ro} / ${en}`);
}

export function labelled(language: Language, own: Record<string, Localized>): Record<string, string> {
  const say = bilingual(language);
  return Object.fromEntries(
    Object.entries({ ...SHARED_LABELS, ...own }).map(([name, text]) => [name, say(text)]),
  );
}

export function letterheadView({
  shop,
  seller,
  buyer,
  order,
  issuedAt,
}: Letterhead & { issuedAt: string }): object {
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
