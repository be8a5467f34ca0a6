import { drawHeadset } from '@rigshop/drawings/headset';
import { inCategory, type DemoProduct } from './demo-product';
import { MAKERS } from './makers';

const CATEGORY = {
  category: 'headsets',
  noun: { ro: 'Căști de gaming', en: 'gaming headset' },
  warrantyMonths: 24,
};

export const HEADSETS: DemoProduct[] = inCategory(CATEGORY, drawHeadset, [
  {
    name: 'HyperX Cloud III',
    sku: 'HEAD-CLOUD-3',
    model: 'Cloud III',
    maker: MAKERS.hyperX,
    shortDescription: {
      ro: 'Cu fir, difuzoare de 53 mm, microfon detașabil',
      en: 'Wired, 53 mm drivers, detachable microphone',
    },
    description: {
      ro: 'Se conectează prin jack de 3,5 mm, USB-C sau USB-A. Au cadru metalic și pernițe din spumă cu memorie.',
      en: 'It connects by a 3.5 mm jack, USB-C or USB-A. It has a metal frame and memory-foam pads.',
    },
    attributes: { kind: 'peripheral', connections: ['3.5 mm', 'USB-C', 'USB-A'], wireless: false },
    price: 429,
    stock: 12,
    look: { finish: 'dark', microphone: true, wired: true, lean: -8, glow: ['#f43f5e', '#fb7185'] },
  },
  {
    name: 'Logitech G435 Lightspeed',
    sku: 'HEAD-G435',
    model: 'G435 Lightspeed',
    maker: MAKERS.logitech,
    shortDescription: { ro: 'Wireless și Bluetooth, 165 g', en: 'Wireless and Bluetooth, 165 g' },
    description: {
      ro: 'Sunt ușoare și se potrivesc mai ales capetelor mici. Microfoanele sunt integrate în cupă, fără braț.',
      en: 'It is light and best suits smaller heads. The microphones are built into the ear cup, with no boom.',
    },
    attributes: { kind: 'peripheral', connections: ['2.4 GHz', 'Bluetooth'], wireless: true, weightG: 165 },
    price: 299,
    stock: 9,
    look: { finish: 'white', microphone: false, wired: false, lean: 9, glow: ['#c084fc', '#818cf8'] },
  },
  {
    name: 'SteelSeries Arctis Nova 7',
    sku: 'HEAD-NOVA-7',
    model: 'Arctis Nova 7',
    maker: MAKERS.steelSeries,
    shortDescription: {
      ro: 'Wireless și Bluetooth simultan, microfon retractabil',
      en: 'Wireless and Bluetooth at once, retractable microphone',
    },
    description: {
      ro: 'Poți răspunde la telefon fără să pierzi sunetul jocului. Se încarcă prin USB-C.',
      en: "You can take a phone call without losing the game's sound. It charges over USB-C.",
    },
    attributes: { kind: 'peripheral', connections: ['2.4 GHz', 'Bluetooth', '3.5 mm'], wireless: true },
    price: 849,
    stock: 0,
    look: { finish: 'dark', microphone: true, wired: false, lean: 5, glow: ['#22d3ee', '#38bdf8'] },
  },
]);
