import { drawPowerSupply } from '@rigshop/drawings/power-supply';
import { inCategory, type DemoProduct } from './demo-product';
import { MAKERS } from './makers';

const CATEGORY = {
  category: 'power-supplies',
  noun: { ro: 'Sursă', en: 'power supply' },
  warrantyMonths: 60,
};

export const POWER_SUPPLIES: DemoProduct[] = inCategory(CATEGORY, drawPowerSupply, [
  {
    name: 'MSI MAG A850GL PCIE5 White 850 W',
    sku: 'PSU-A850GL-W',
    model: 'MAG A850GL PCIE5',
    maker: MAKERS.msi,
    shortDescription: {
      ro: '850 W, 80+ Gold, modulară, conector cu 16 pini',
      en: '850 W, 80+ Gold, modular, 16-pin plug',
    },
    description: {
      ro: 'Alimentează plăcile GeForce RTX 50 fără adaptor. Montezi doar cablurile de care ai nevoie.',
      en: 'It powers GeForce RTX 50 cards without an adapter. You fit only the cables you need.',
    },
    attributes: {
      kind: 'psu',
      powerW: 850,
      psuFormFactor: 'ATX',
      efficiency: '80+ Gold',
      modular: true,
      pcie8PinPlugs: 4,
      pcie16PinPlugs: 1,
    },
    price: 579,
    stock: 12,
    look: { size: 'ATX', finish: 'white', modular: true, glow: ['#38bdf8', '#818cf8'] },
  },
  {
    name: 'Corsair CX550 550 W',
    sku: 'PSU-CX550',
    model: 'CX550',
    maker: MAKERS.corsair,
    shortDescription: { ro: '550 W, 80+ Bronze, cabluri fixe', en: '550 W, 80+ Bronze, fixed cables' },
    description: {
      ro: 'Ajunge pentru un PC de 1080p. Are doi conectori PCIe cu 8 pini și un ventilator de 120 mm.',
      en: 'Enough for a 1080p PC. It has two 8-pin PCIe plugs and a 120 mm fan.',
    },
    attributes: {
      kind: 'psu',
      powerW: 550,
      psuFormFactor: 'ATX',
      efficiency: '80+ Bronze',
      modular: false,
      pcie8PinPlugs: 2,
      pcie16PinPlugs: 0,
    },
    price: 279,
    stock: 16,
    look: { size: 'ATX', finish: 'dark', modular: false, glow: ['#fb923c', '#f43f5e'] },
  },
  {
    name: 'Corsair SF750 Platinum 750 W',
    sku: 'PSU-SF750',
    model: 'SF750',
    maker: MAKERS.corsair,
    shortDescription: { ro: '750 W, 80+ Platinum, modulară, SFX', en: '750 W, 80+ Platinum, modular, SFX' },
    description: {
      ro: 'O sursă mică, pentru carcase Mini-ITX. Această ediție nu include un cablu cu 16 pini.',
      en: 'A small power supply for Mini-ITX cases. This edition does not include a 16-pin cable.',
    },
    attributes: {
      kind: 'psu',
      powerW: 750,
      psuFormFactor: 'SFX',
      efficiency: '80+ Platinum',
      modular: true,
      pcie8PinPlugs: 4,
      pcie16PinPlugs: 0,
    },
    price: 829,
    stock: 3,
    look: { size: 'SFX', finish: 'dark', modular: true, glow: ['#3ddc84', '#22d3ee'] },
  },
  {
    name: 'be quiet! Pure Power 12 M 1000 W',
    sku: 'PSU-PP12M-1000',
    model: 'Pure Power 12 M 1000 W',
    maker: MAKERS.beQuiet,
    shortDescription: {
      ro: '1000 W, 80+ Gold, modulară, conector cu 16 pini',
      en: '1000 W, 80+ Gold, modular, 16-pin plug',
    },
    description: {
      ro: 'Lasă rezervă de putere și lângă o placă video de vârf. Cablul cu 16 pini duce până la 600 W.',
      en: 'It leaves power to spare even beside a high-end graphics card. Its 16-pin cable carries up to 600 W.',
    },
    attributes: {
      kind: 'psu',
      powerW: 1000,
      psuFormFactor: 'ATX',
      efficiency: '80+ Gold',
      modular: true,
      pcie8PinPlugs: 4,
      pcie16PinPlugs: 1,
    },
    price: 799,
    stock: 7,
    look: { size: 'ATX', finish: 'dark', modular: true, glow: ['#fbbf24', '#fde68a'] },
  },
]);
