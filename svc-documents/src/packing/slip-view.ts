import type { Localized } from '@rigshop/contracts/wire';
import { formatLei, sum } from '@rigshop/money';
import { formatAddress } from '@rigshop/romania/address';
import { bilingual, labelled, letterheadView, type DocumentView } from '../pdf/letterhead-view';
import type { SlipContent } from './slip-content';

const LABELS = {
  sender: { ro: 'Expeditor', en: 'From' },
  recipient: { ro: 'Destinatar', en: 'To' },
  pickup: { ro: 'Ridicare din magazin', en: 'Pickup from the shop' },
  courier: { ro: 'Curier', en: 'Courier' },
  toCollect: { ro: 'De încasat la predare', en: 'To collect' },
  notes: { ro: 'Observațiile clientului', en: "Buyer's notes" },
  checked: { ro: 'Verificat', en: 'Checked' },
  units: { ro: 'Total bucăți', en: 'Units' },
  packedBy: { ro: 'Ambalat de', en: 'Packed by' },
  receivedBy: { ro: 'Primit de', en: 'Received by' },
  notFiscal: { ro: 'Acesta nu este un document fiscal.', en: 'This is not a tax document.' },
} satisfies Record<string, Localized>;

export function slipView(content: SlipContent): DocumentView {
  const { recipient, items, toCollect } = content;
  const say = bilingual(content.language);
  return {
    ...letterheadView(content),
    title: say({ ro: 'Listă de colet', en: 'Packing slip' }),
    number: `#${content.order.id}`,
    label: labelled(content.language, LABELS),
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
  };
}
