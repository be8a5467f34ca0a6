import type { Localized } from '@rigshop/contracts/wire';
import { drawPc, type PcLook } from '@rigshop/drawings/pc';
import type { DemoProduct } from './demo-product';

type Parts = [cpu: string, gpu: string, ram: string, storage: string, psu: string, cooling: string];

const SERIES = {
  Nova: {
    ro: 'Nova este primul PC de gaming luat în serios: piese standard, ușor de schimbat, și loc pentru upgrade-ul de peste doi ani.',
    en: 'Nova is a first gaming PC taken seriously: standard parts that are easy to swap, and room for the upgrade two years from now.',
  },
  Quantum: {
    ro: 'Quantum pune banii acolo unde se văd: în placa video. Platformă AM5, memorie DDR5 și o carcasă care respiră.',
    en: 'Quantum puts the money where it shows: in the graphics card. An AM5 platform, DDR5 memory and a case that breathes.',
  },
  Titan: {
    ro: 'Titan este vârful gamei: răcire cu lichid, sursă cu rezervă de putere și stocare pentru toată biblioteca de jocuri.',
    en: 'Titan is the top of the range: liquid cooling, a power supply with headroom and storage for the whole library.',
  },
};

const WORKSHOP = {
  ro: 'Îl asamblăm în atelierul nostru, îl testăm în sarcină și îl trimitem gata de pornit.',
  en: 'We build it in our workshop, test it under load and send it ready to switch on.',
};

function pc(
  [series, model]: [keyof typeof SERIES, string],
  offer: Pick<DemoProduct, 'price' | 'previousPrice' | 'stock' | 'featured'>,
  shortDescription: Localized,
  [cpu, gpu, ram, storage, psu, cooling]: Parts,
  look: PcLook,
): DemoProduct {
  return {
    name: { ro: `${series} ${model}`, en: `${series} ${model}` },
    sku: `PC-${series}-${model}`.toUpperCase(),
    shortDescription,
    description: {
      ro: `${SERIES[series].ro}\n\n${WORKSHOP.ro}`,
      en: `${SERIES[series].en}\n\n${WORKSHOP.en}`,
    },
    category: 'gaming-pcs',
    series,
    specifications: { cpu, gpu, ram, storage, psu, cooling },
    // Read from the specifications, so that a filter cannot disagree with the product's page.
    attributes: {
      kind: 'pc',
      cpuFamily: cpu.replace(/[ -]\w+$/, ''),
      gpuChip: gpu.replace(/ \d+ GB$/, ''),
      memoryGb: Number.parseInt(ram, 10),
    },
    featured: false,
    ...offer,
    warrantyMonths: 24,
    draw: () => drawPc(look),
  };
}

export const PCS: DemoProduct[] = [
  pc(
    ['Nova', 'Spark'],
    { price: 3499, stock: 14 },
    { ro: 'Începutul potrivit pentru esports la 1080p.', en: 'The right start for esports at 1080p.' },
    [
      'AMD Ryzen 5 5600',
      'Radeon RX 7600 8 GB',
      '16 GB DDR4-3200',
      '1 TB NVMe SSD',
      '550 W 80+ Bronze',
      'Tower 120 mm',
    ],
    { size: 'compact', body: 'black', front: 'slats', cooling: 'air', glow: ['#3ddc84', '#19b8a6'] },
  ),
  pc(
    ['Nova', 'Pulse'],
    { price: 4299, stock: 12, featured: true },
    { ro: 'Jocurile de azi la 1080p, într-o carcasă mică.', en: "Today's games at 1080p, in a small case." },
    [
      'Intel Core i5-14400F',
      'GeForce RTX 5060 8 GB',
      '16 GB DDR5-5600',
      '1 TB NVMe SSD',
      '650 W 80+ Bronze',
      'Tower 120 mm',
    ],
    { size: 'compact', body: 'white', front: 'fans', cooling: 'air', glow: ['#3ddc84', '#38bdf8'] },
  ),
  pc(
    ['Nova', 'Flare'],
    { price: 4999, previousPrice: 5499, stock: 9 },
    { ro: 'Mai multă memorie video, pentru mai mulți ani.', en: 'More video memory, for more years.' },
    [
      'AMD Ryzen 5 7500F',
      'Radeon RX 9060 XT 16 GB',
      '32 GB DDR5-6000',
      '1 TB NVMe SSD',
      '650 W 80+ Gold',
      'Tower 120 mm',
    ],
    { size: 'compact', body: 'black', front: 'fans', cooling: 'air', glow: ['#fb923c', '#f43f5e'] },
  ),
  pc(
    ['Quantum', 'Drift'],
    { price: 5999, stock: 8 },
    { ro: 'Pasul firesc spre 1440p.', en: 'The natural step up to 1440p.' },
    [
      'AMD Ryzen 5 9600X',
      'GeForce RTX 5060 Ti 16 GB',
      '32 GB DDR5-6000',
      '1 TB NVMe SSD',
      '750 W 80+ Gold',
      'Tower 120 mm',
    ],
    { size: 'tower', body: 'white', front: 'slats', cooling: 'air', glow: ['#38bdf8', '#818cf8'] },
  ),
  pc(
    ['Quantum', 'Vector'],
    { price: 7299, stock: 10, featured: true },
    { ro: 'Echilibrat pentru 1440p și streaming.', en: 'Balanced for 1440p and streaming.' },
    [
      'AMD Ryzen 7 9700X',
      'GeForce RTX 5070 12 GB',
      '32 GB DDR5-6000',
      '2 TB NVMe SSD',
      '750 W 80+ Gold',
      'AIO 240 mm',
    ],
    { size: 'tower', body: 'black', front: 'fans', cooling: 'liquid', glow: ['#38bdf8', '#4f7cff'] },
  ),
  pc(
    ['Quantum', 'Prism'],
    { price: 8199, stock: 3 },
    { ro: 'Totul AMD, cu 3D V-Cache.', en: 'All AMD, with 3D V-Cache.' },
    [
      'AMD Ryzen 7 7800X3D',
      'Radeon RX 9070 16 GB',
      '32 GB DDR5-6000',
      '2 TB NVMe SSD',
      '750 W 80+ Gold',
      'AIO 240 mm',
    ],
    { size: 'tower', body: 'white', front: 'fans', cooling: 'liquid', glow: ['#c084fc', '#f472b6'] },
  ),
  pc(
    ['Titan', 'Forge'],
    { price: 9499, stock: 6 },
    { ro: 'Construit pentru 4K, îmbrăcat în lemn.', en: 'Built for 4K, dressed in wood.' },
    [
      'AMD Ryzen 7 7800X3D',
      'Radeon RX 9070 XT 16 GB',
      '32 GB DDR5-6000',
      '2 TB NVMe SSD',
      '850 W 80+ Gold',
      'AIO 360 mm',
    ],
    { size: 'tower', body: 'black', front: 'wood', cooling: 'liquid', glow: ['#fbbf24', '#fb923c'] },
  ),
  pc(
    ['Titan', 'Aurora'],
    { price: 10_699, stock: 5, featured: true },
    { ro: 'Ray tracing și detalii la maximum.', en: 'Ray tracing, with the details turned up.' },
    [
      'AMD Ryzen 7 9800X3D',
      'GeForce RTX 5070 Ti 16 GB',
      '32 GB DDR5-6000',
      '2 TB NVMe SSD',
      '850 W 80+ Gold',
      'AIO 360 mm',
    ],
    { size: 'tower', body: 'black', front: 'fans', cooling: 'liquid', glow: ['#3ddc84', '#38bdf8'] },
  ),
  pc(
    ['Titan', 'Zenith'],
    { price: 11_999, stock: 2 },
    { ro: 'Cel mai puternic PC pe care îl construim.', en: 'The most powerful PC we build.' },
    [
      'AMD Ryzen 7 9800X3D',
      'GeForce RTX 5080 16 GB',
      '64 GB DDR5-6000',
      '2 TB NVMe SSD',
      '1000 W 80+ Gold',
      'AIO 360 mm',
    ],
    { size: 'tower', body: 'white', front: 'wood', cooling: 'liquid', glow: ['#7dd3fc', '#e0f2fe'] },
  ),
];
