import { drawMemory } from '@rigshop/drawings/memory';
import { inCategory, type DemoProduct } from './demo-product';
import { MAKERS } from './makers';

const CATEGORY = { category: 'memory', noun: { ro: 'Memorie', en: 'memory' }, warrantyMonths: 36 };

export const MEMORY: DemoProduct[] = inCategory(CATEGORY, drawMemory, [
  {
    name: 'G.Skill Trident Z5 Neo RGB 32 GB DDR5-6000',
    sku: 'RAM-D5-32-6000',
    model: 'Trident Z5 Neo RGB 32 GB',
    maker: MAKERS.gSkill,
    shortDescription: { ro: '2 × 16 GB, 6000 MT/s, CL30', en: '2 × 16 GB, 6000 MT/s, CL30' },
    description: {
      ro: 'Un kit pentru platforma AM5. Activează profilul AMD EXPO din BIOS ca să ruleze la viteza nominală.',
      en: 'A kit for the AM5 platform. Switch on its AMD EXPO profile in the BIOS to reach the rated speed.',
    },
    attributes: {
      kind: 'memory',
      memoryType: 'DDR5',
      memoryGb: 32,
      sticks: 2,
      speedMts: 6000,
      casLatency: 30,
    },
    price: 799,
    stock: 17,
    look: { sticks: 2, finish: 'dark', crest: 'light', glow: ['#3ddc84', '#38bdf8'] },
  },
  {
    name: 'Corsair Vengeance LPX 16 GB DDR4-3200',
    sku: 'RAM-D4-16-3200',
    model: 'Vengeance LPX 16 GB',
    maker: MAKERS.corsair,
    shortDescription: { ro: '2 × 8 GB, 3200 MT/s, CL16', en: '2 × 8 GB, 3200 MT/s, CL16' },
    description: {
      ro: 'Modulele joase încap sub coolerele mari cu aer. Viteza nominală se obține cu profilul XMP.',
      en: 'The low modules fit under large air coolers. They reach the rated speed with their XMP profile.',
    },
    attributes: {
      kind: 'memory',
      memoryType: 'DDR4',
      memoryGb: 16,
      sticks: 2,
      speedMts: 3200,
      casLatency: 16,
    },
    price: 279,
    stock: 25,
    look: { sticks: 2, finish: 'dark', crest: 'fins', glow: ['#fbbf24', '#fb923c'] },
  },
  {
    name: 'Corsair Vengeance RGB 96 GB DDR5-6400',
    sku: 'RAM-D5-96-6400',
    model: 'Vengeance RGB 96 GB',
    maker: MAKERS.corsair,
    shortDescription: { ro: '2 × 48 GB, 6400 MT/s, CL32', en: '2 × 48 GB, 6400 MT/s, CL32' },
    description: {
      ro: 'Pentru montaj video și mașini virtuale. Plăcile de bază mai vechi pot cere un BIOS nou pentru modulele de 48 GB.',
      en: 'For video editing and virtual machines. Older motherboards may need a new BIOS for 48 GB modules.',
    },
    attributes: {
      kind: 'memory',
      memoryType: 'DDR5',
      memoryGb: 96,
      sticks: 2,
      speedMts: 6400,
      casLatency: 32,
    },
    price: 2199,
    stock: 4,
    look: { sticks: 2, finish: 'white', crest: 'light', glow: ['#c084fc', '#f472b6'] },
  },
  {
    name: 'Kingston Fury Beast 16 GB DDR5-5600',
    sku: 'RAM-D5-16-5600',
    model: 'Fury Beast 16 GB',
    maker: MAKERS.kingston,
    shortDescription: { ro: '1 × 16 GB, 5600 MT/s, CL40', en: '1 × 16 GB, 5600 MT/s, CL40' },
    description: {
      ro: 'Un singur modul, cu radiator jos. Cu încă unul identic, memoria lucrează în dual channel.',
      en: 'A single module with a low heat spreader. With a second one like it, the memory runs in dual channel.',
    },
    attributes: {
      kind: 'memory',
      memoryType: 'DDR5',
      memoryGb: 16,
      sticks: 1,
      speedMts: 5600,
      casLatency: 40,
    },
    price: 349,
    stock: 19,
    look: { sticks: 1, finish: 'dark', crest: 'fins', glow: ['#f43f5e', '#fb7185'] },
  },
]);
