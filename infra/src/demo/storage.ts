import { drawHardDisk, drawM2Drive, drawSataDrive } from '@rigshop/drawings/drives';
import { drawOwn, inCategory, type DemoProduct } from './demo-product';
import { MAKERS } from './makers';

const CATEGORY = { category: 'storage', noun: { ro: 'SSD', en: 'SSD' }, warrantyMonths: 60 };

export const STORAGE: DemoProduct[] = inCategory(CATEGORY, drawOwn, [
  {
    name: 'Samsung 990 PRO 2 TB',
    sku: 'SSD-990PRO-2T',
    model: '990 PRO 2 TB',
    maker: MAKERS.samsung,
    shortDescription: {
      ro: 'M.2 NVMe, PCIe 4.0, citire de până la 7450 MB/s',
      en: 'M.2 NVMe, PCIe 4.0, reads at up to 7450 MB/s',
    },
    description: {
      ro: 'Are memorie TLC și cache DRAM. Este versiunea fără radiator, care încape sub cel al plăcii de bază.',
      en: "It has TLC flash and a DRAM cache. This is the version without a heatsink, which fits under the motherboard's own.",
    },
    attributes: {
      kind: 'drive',
      driveFormat: 'M.2 2280',
      driveInterface: 'PCIe 4.0',
      capacityGb: 2000,
      readMbs: 7450,
    },
    price: 899,
    previousPrice: 999,
    stock: 15,
    look: () => drawM2Drive({ cover: 'label', board: '#232a35', glow: ['#f43f5e', '#fb923c'] }),
  },
  {
    name: { ro: 'SSD Crucial T705 2 TB cu radiator', en: 'Crucial T705 2 TB SSD with heatsink' },
    sku: 'SSD-T705-2T',
    model: 'T705 2 TB',
    maker: MAKERS.crucial,
    shortDescription: {
      ro: 'M.2 NVMe, PCIe 5.0, citire de până la 14.500 MB/s',
      en: 'M.2 NVMe, PCIe 5.0, reads at up to 14,500 MB/s',
    },
    description: {
      ro: 'Atinge viteza maximă într-un slot PCIe 5.0. Merge și în sloturile mai vechi, la viteza lor.',
      en: 'It reaches full speed in a PCIe 5.0 slot. It also works in older slots, at their speed.',
    },
    attributes: {
      kind: 'drive',
      driveFormat: 'M.2 2280',
      driveInterface: 'PCIe 5.0',
      capacityGb: 2000,
      readMbs: 14_500,
    },
    price: 1499,
    stock: 6,
    look: () => drawM2Drive({ cover: 'heatsink', board: '#232a35', glow: ['#38bdf8', '#818cf8'] }),
  },
  {
    name: 'Samsung 870 EVO 1 TB',
    sku: 'SSD-870EVO-1T',
    model: '870 EVO 1 TB',
    maker: MAKERS.samsung,
    shortDescription: {
      ro: '2,5", SATA, citire de până la 560 MB/s',
      en: '2.5", SATA, reads at up to 560 MB/s',
    },
    description: {
      ro: 'Înlocuiește hard diskul unui PC sau laptop mai vechi. Are 7 mm grosime și nu ocupă un slot M.2.',
      en: 'It replaces the hard disk of an older PC or laptop. It is 7 mm thick and needs no M.2 slot.',
    },
    attributes: {
      kind: 'drive',
      driveFormat: '2.5"',
      driveInterface: 'SATA',
      capacityGb: 1000,
      readMbs: 560,
    },
    price: 479,
    stock: 13,
    look: () => drawSataDrive(['#c084fc', '#818cf8']),
  },
  {
    name: 'Kingston KC3000 1 TB',
    sku: 'SSD-KC3000-1T',
    model: 'KC3000 1 TB',
    maker: MAKERS.kingston,
    shortDescription: {
      ro: 'M.2 NVMe, PCIe 4.0, citire de până la 7000 MB/s',
      en: 'M.2 NVMe, PCIe 4.0, reads at up to 7000 MB/s',
    },
    description: {
      ro: 'Un SSD de sistem cu memorie TLC și un disipator subțire din grafen și aluminiu.',
      en: 'A system drive with TLC flash and a thin heat spreader of graphene and aluminium.',
    },
    attributes: {
      kind: 'drive',
      driveFormat: 'M.2 2280',
      driveInterface: 'PCIe 4.0',
      capacityGb: 1024,
      readMbs: 7000,
    },
    price: 449,
    stock: 21,
    look: () => drawM2Drive({ cover: 'bare', board: '#17456b', glow: ['#22d3ee', '#38bdf8'] }),
  },
  {
    name: { ro: 'Hard disk Seagate BarraCuda 4 TB', en: 'Seagate BarraCuda 4 TB hard drive' },
    sku: 'HDD-BARRACUDA-4T',
    model: 'BarraCuda 4 TB',
    maker: MAKERS.seagate,
    shortDescription: { ro: '3,5", SATA, 256 MB cache', en: '3.5", SATA, 256 MB of cache' },
    description: {
      ro: 'Spațiu ieftin pentru arhive și înregistrări. Folosește tehnologia SMR, așa că încetinește la scrierile lungi.',
      en: 'Cheap space for archives and recordings. It uses shingled recording (SMR), so it slows down during long writes.',
    },
    attributes: { kind: 'drive', driveFormat: '3.5"', driveInterface: 'SATA', capacityGb: 4000 },
    price: 529,
    stock: 8,
    warrantyMonths: 24,
    look: () => drawHardDisk(['#3ddc84', '#19b8a6']),
  },
]);
