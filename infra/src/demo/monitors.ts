import { drawMonitor } from '@rigshop/drawings/monitor';
import { inCategory, type DemoProduct } from './demo-product';
import { MAKERS } from './makers';

const CATEGORY = {
  category: 'monitors',
  noun: { ro: 'Monitor de gaming', en: 'gaming monitor' },
  warrantyMonths: 24,
};

export const MONITORS: DemoProduct[] = inCategory(CATEGORY, drawMonitor, [
  {
    name: 'LG UltraGear 27GP850-B 27"',
    sku: 'MON-27GP850',
    model: 'UltraGear 27GP850',
    maker: MAKERS.lg,
    shortDescription: { ro: '27", 2560 × 1440, 165 Hz, Nano IPS', en: '27", 2560 × 1440, 165 Hz, Nano IPS' },
    description: {
      ro: 'Urcă până la 180 Hz în modul overclock, prin DisplayPort. Piciorul se reglează pe înălțime și permite pivotarea.',
      en: 'It goes up to 180 Hz when overclocked over DisplayPort. The stand adjusts for height and pivots.',
    },
    attributes: {
      kind: 'monitor',
      diagonalInches: 27,
      resolution: '2560 × 1440',
      refreshHz: 165,
      panel: 'IPS',
    },
    price: 1399,
    previousPrice: 1599,
    stock: 15,
    look: { screen: [600, 338], wallpaper: 'mountains', foot: 'plate', glow: ['#818cf8', '#f472b6'] },
  },
  {
    name: 'AOC 24G2SPU',
    sku: 'MON-24G2SPU',
    model: '24G2SPU',
    maker: MAKERS.aoc,
    shortDescription: { ro: '23,8", 1920 × 1080, 165 Hz, IPS', en: '23.8", 1920 × 1080, 165 Hz, IPS' },
    description: {
      ro: 'Un ecran pentru esports, cu picior reglabil pe înălțime, hub USB și difuzoare.',
      en: 'A screen for esports, with a height-adjustable stand, a USB hub and speakers.',
    },
    attributes: {
      kind: 'monitor',
      diagonalInches: 23.8,
      resolution: '1920 × 1080',
      refreshHz: 165,
      panel: 'IPS',
    },
    price: 649,
    stock: 12,
    look: { screen: [520, 292], wallpaper: 'dunes', foot: 'legs', glow: ['#fbbf24', '#f43f5e'] },
  },
  {
    name: 'Dell Alienware AW3423DWF 34"',
    sku: 'MON-AW3423DWF',
    model: 'Alienware AW3423DWF',
    maker: MAKERS.dell,
    shortDescription: {
      ro: '34", 3440 × 1440, 165 Hz, QD-OLED curbat',
      en: '34", 3440 × 1440, 165 Hz, curved QD-OLED',
    },
    description: {
      ro: 'Un ecran 21:9 cu o curbură de 1800R. Fiecare pixel se stinge separat, așa că negrul rămâne negru.',
      en: 'A 21:9 screen with an 1800R curve. Each pixel switches off by itself, so black stays black.',
    },
    attributes: {
      kind: 'monitor',
      diagonalInches: 34,
      resolution: '3440 × 1440',
      refreshHz: 165,
      panel: 'QD-OLED',
    },
    price: 3899,
    stock: 2,
    look: { screen: [700, 294], wallpaper: 'planet', foot: 'legs', glow: ['#22d3ee', '#3ddc84'] },
  },
]);
