import { drawMouse } from '@rigshop/drawings/mouse';
import { inCategory, type DemoProduct } from './demo-product';
import { MAKERS } from './makers';

const CATEGORY = {
  category: 'mice',
  noun: { ro: 'Mouse de gaming', en: 'gaming mouse' },
  warrantyMonths: 24,
};

export const MICE: DemoProduct[] = inCategory(CATEGORY, drawMouse, [
  {
    name: 'Logitech G Pro X Superlight 2',
    sku: 'MOUSE-SUPERLIGHT-2',
    model: 'G Pro X Superlight 2',
    maker: MAKERS.logitech,
    shortDescription: { ro: 'Wireless, 60 g, încărcare prin USB-C', en: 'Wireless, 60 g, USB-C charging' },
    description: {
      ro: 'Are formă simetrică, cinci butoane și senzor HERO 2. Receptorul Lightspeed este în cutie.',
      en: 'It has a symmetrical shape, five buttons and the HERO 2 sensor. The Lightspeed receiver is in the box.',
    },
    attributes: { kind: 'peripheral', connections: ['2.4 GHz', 'USB-C'], wireless: true, weightG: 60 },
    price: 699,
    stock: 10,
    look: { shape: 'even', finish: 'white', wired: false, lean: 24, glow: ['#f472b6', '#c084fc'] },
  },
  {
    name: 'Razer DeathAdder V3',
    sku: 'MOUSE-DEATHADDER-V3',
    model: 'DeathAdder V3',
    maker: MAKERS.razer,
    shortDescription: { ro: 'Cu fir, 59 g, 30.000 DPI', en: 'Wired, 59 g, 30,000 DPI' },
    description: {
      ro: 'Are formă ergonomică, pentru mâna dreaptă, și switch-uri optice. Raportează poziția de până la 8000 de ori pe secundă.',
      en: 'It is shaped for the right hand and has optical switches. It reports its position up to 8000 times a second.',
    },
    attributes: {
      kind: 'peripheral',
      connections: ['USB-A'],
      wireless: false,
      weightG: 59,
      sensorDpi: 30_000,
    },
    price: 349,
    stock: 13,
    look: { shape: 'ergonomic', finish: 'dark', wired: true, lean: -26, glow: ['#3ddc84', '#19b8a6'] },
  },
  {
    name: 'Logitech G305 Lightspeed',
    sku: 'MOUSE-G305',
    model: 'G305 Lightspeed',
    maker: MAKERS.logitech,
    shortDescription: { ro: 'Wireless, 99 g, 12.000 DPI', en: 'Wireless, 99 g, 12,000 DPI' },
    description: {
      ro: 'Merge cu o singură baterie AA și are șase butoane programabile. Receptorul se păstrează sub capac.',
      en: 'It runs on one AA battery and has six programmable buttons. The receiver stores under the cover.',
    },
    attributes: {
      kind: 'peripheral',
      connections: ['2.4 GHz'],
      wireless: true,
      weightG: 99,
      sensorDpi: 12_000,
    },
    price: 199,
    stock: 24,
    look: { shape: 'egg', finish: 'dark', wired: false, lean: 38, glow: ['#38bdf8', '#4f7cff'] },
  },
]);
