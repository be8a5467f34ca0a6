import { formatLei, sum } from '@rigshop/money';
import { formatAddress } from '@rigshop/romania/address';
import { defineTexts } from '@rigshop/service-kit/texts';
import type { DocumentType } from '../pdf/document-type';
import { SHARED_TEXTS } from '../pdf/letterhead-view';
import type { SlipContent } from './slip-content';

const texts = defineTexts({
  en: {
    ...SHARED_TEXTS.en,
    title: 'Packing slip',
    sender: 'From',
    recipient: 'To',
    pickup: 'Pickup from the shop',
    courier: 'Courier',
    toCollect: 'To collect',
    notes: "Buyer's notes",
    checked: 'Checked',
    units: 'Units',
    packedBy: 'Packed by',
    receivedBy: 'Received by',
  },
  ro: {
    ...SHARED_TEXTS.ro,
    title: 'Listă de colet',
    sender: 'Expeditor',
    recipient: 'Destinatar',
    pickup: 'Ridicare din magazin',
    courier: 'Curier',
    toCollect: 'De încasat la predare',
    notes: 'Observațiile clientului',
    checked: 'Verificat',
    units: 'Total bucăți',
    packedBy: 'Ambalat de',
    receivedBy: 'Primit de',
  },
});

export const packingSlip: DocumentType<SlipContent> = {
  template: 'packing-slip.html',
  texts,
  temporary: true,
  fileName: ({ order }) => `Packing-slip-${order.id}`,
  view: ({ order, recipient, items, toCollect, ...content }, say) => ({
    title: say(texts.both('title')),
    number: `#${order.id}`,
    // Scanning it opens the order on the packing screen.
    qrText: order.id,
    recipient: {
      ...recipient,
      address: recipient.shippingAddress && formatAddress(recipient.shippingAddress),
    },
    courier: [content.express && 'EXPRES', content.courier, content.trackingNumber]
      .filter(Boolean)
      .join(' · '),
    toCollect: toCollect > 0 && formatLei(toCollect),
    items: items.map(({ name, quantity, serials }, index) => ({
      position: index + 1,
      name: say(name),
      serials: serials.join(', '),
      quantity,
    })),
    units: sum(items.map(({ quantity }) => quantity)),
  }),
};
