import { drawCase } from '@rigshop/drawings/case';
import { inCategory, type DemoProduct } from './demo-product';
import { MAKERS } from './makers';

const CATEGORY = { category: 'cases', noun: { ro: 'Carcasă', en: 'case' }, warrantyMonths: 24 };

// Towers publish no limit on a card's thickness: theirs is the expansion slots less one, because a board's
// graphics slot is often the second.
export const CASES: DemoProduct[] = inCategory(CATEGORY, drawCase, [
  {
    name: 'Fractal Design North Charcoal Black TG',
    sku: 'CASE-NORTH-TG',
    model: 'North',
    maker: MAKERS.fractal,
    shortDescription: {
      ro: 'ATX, față din lemn de nuc, plăci video de până la 355 mm',
      en: 'ATX, walnut front, graphics cards up to 355 mm',
    },
    description: {
      ro: 'Vine cu două ventilatoare de 140 mm și un panou lateral din sticlă. Un radiator de 360 mm montat în față lasă mai puțin loc plăcii video.',
      en: 'It comes with two 140 mm fans and a glass side panel. A 360 mm radiator at the front leaves less room for the graphics card.',
    },
    attributes: {
      kind: 'case',
      boardFormFactors: ['ATX', 'Micro-ATX', 'Mini-ITX'],
      psuFormFactors: ['ATX'],
      maxGpuLengthMm: 355,
      maxGpuThicknessSlots: 6,
      maxCoolerHeightMm: 170,
      radiatorsMm: [120, 240, 280, 360],
    },
    price: 729,
    stock: 7,
    look: {
      size: [350, 400, 190],
      finish: 'dark',
      front: 'wood',
      side: 'glass',
      glow: ['#fbbf24', '#fb923c'],
    },
  },
  {
    name: 'NZXT H5 Flow (2024) White',
    sku: 'CASE-H5-FLOW-W',
    model: 'H5 Flow',
    maker: MAKERS.nzxt,
    shortDescription: {
      ro: 'ATX, față perforată, plăci video de până la 410 mm',
      en: 'ATX, mesh front, graphics cards up to 410 mm',
    },
    description: {
      ro: 'Primește un radiator de 360 mm în față și unul de 240 mm sus. Două ventilatoare de 120 mm sunt deja montate.',
      en: 'It takes a 360 mm radiator at the front and a 240 mm one on top. Two 120 mm fans are already fitted.',
    },
    attributes: {
      kind: 'case',
      boardFormFactors: ['ATX', 'Micro-ATX', 'Mini-ITX'],
      psuFormFactors: ['ATX'],
      maxGpuLengthMm: 410,
      maxGpuThicknessSlots: 6,
      maxCoolerHeightMm: 170,
      radiatorsMm: [120, 240, 280, 360],
    },
    price: 479,
    stock: 11,
    look: {
      size: [350, 400, 200],
      finish: 'white',
      front: 'mesh',
      side: 'glass',
      glow: ['#818cf8', '#c084fc'],
    },
  },
  {
    name: 'Cooler Master MasterBox Q300L',
    sku: 'CASE-Q300L',
    model: 'MasterBox Q300L',
    maker: MAKERS.coolerMaster,
    shortDescription: {
      ro: 'Micro-ATX, filtre magnetice, plăci video de până la 360 mm',
      en: 'Micro-ATX, magnetic filters, graphics cards up to 360 mm',
    },
    description: {
      ro: 'Panoul cu porturi se poate muta, iar filtrele de praf se scot fără unelte. Primește coolere înalte de cel mult 159 mm.',
      en: 'The port panel can be moved, and the dust filters come off without tools. It takes coolers up to 159 mm tall.',
    },
    attributes: {
      kind: 'case',
      boardFormFactors: ['Micro-ATX', 'Mini-ITX'],
      psuFormFactors: ['ATX'],
      maxGpuLengthMm: 360,
      maxGpuThicknessSlots: 3,
      maxCoolerHeightMm: 159,
      radiatorsMm: [120, 240],
    },
    price: 229,
    stock: 14,
    look: {
      size: [320, 325, 200],
      finish: 'dark',
      front: 'mesh',
      side: 'glass',
      glow: ['#3ddc84', '#19b8a6'],
    },
  },
  {
    name: 'Cooler Master MasterBox NR200 White',
    sku: 'CASE-NR200-W',
    model: 'MasterBox NR200',
    maker: MAKERS.coolerMaster,
    shortDescription: {
      ro: 'Mini-ITX, 18 litri, plăci video de până la 330 mm',
      en: 'Mini-ITX, 18 litres, graphics cards up to 330 mm',
    },
    description: {
      ro: 'Deși este mică, primește o placă video de trei sloturi. Are nevoie de o sursă SFX.',
      en: 'Small as it is, it takes a three-slot graphics card. It needs an SFX power supply.',
    },
    attributes: {
      kind: 'case',
      boardFormFactors: ['Mini-ITX'],
      psuFormFactors: ['SFX'],
      maxGpuLengthMm: 330,
      maxGpuThicknessSlots: 3,
      maxCoolerHeightMm: 155,
      radiatorsMm: [120, 240, 280],
    },
    price: 399,
    stock: 5,
    look: {
      size: [340, 260, 170],
      finish: 'white',
      front: 'plain',
      side: 'mesh',
      glow: ['#38bdf8', '#22d3ee'],
    },
  },
  {
    name: 'Fractal Design Node 304',
    sku: 'CASE-NODE-304',
    model: 'Node 304',
    maker: MAKERS.fractal,
    shortDescription: {
      ro: 'Mini-ITX, șase locuri pentru discuri, plăci video de până la 310 mm',
      en: 'Mini-ITX, six drive bays, graphics cards up to 310 mm',
    },
    description: {
      ro: 'O carcasă joasă, cu loc pentru o placă video de două sloturi. Lângă o placă lungă, sursa ATX trebuie să aibă cel mult 160 mm.',
      en: 'A low case with room for a two-slot graphics card. Beside a long card, the ATX power supply must be 160 mm at most.',
    },
    attributes: {
      kind: 'case',
      boardFormFactors: ['Mini-ITX'],
      psuFormFactors: ['ATX'],
      maxGpuLengthMm: 310,
      maxGpuThicknessSlots: 2,
      maxCoolerHeightMm: 165,
    },
    price: 449,
    stock: 4,
    look: {
      size: [360, 205, 260],
      finish: 'dark',
      front: 'plain',
      side: 'mesh',
      glow: ['#4f7cff', '#818cf8'],
    },
  },
]);
