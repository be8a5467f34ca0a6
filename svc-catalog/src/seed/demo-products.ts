import type { NewProduct } from '@rigshop/contracts/catalog';
import type { Localized } from '@rigshop/contracts/wire';
import { drawGraphicsCard, drawKeyboard, drawMonitor } from './draw-parts';
import { drawPc, type PcLook } from './draw-pc';

type DemoProduct = Omit<NewProduct, 'imageUrl'> & { draw: () => string };
type Parts = [cpu: string, gpu: string, ram: string, storage: string, psu: string];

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
  { price, stock, featured = false }: { price: number; stock: number; featured?: boolean },
  shortDescription: Localized,
  [cpu, gpu, ram, storage, psu]: Parts,
  look: PcLook,
): DemoProduct {
  return {
    name: { ro: `${series} ${model}`, en: `${series} ${model}` },
    shortDescription,
    description: {
      ro: `${SERIES[series].ro}\n\n${WORKSHOP.ro}`,
      en: `${SERIES[series].en}\n\n${WORKSHOP.en}`,
    },
    category: 'gaming-pcs',
    specifications: { cpu, gpu, ram, storage, psu },
    price,
    stock,
    featured,
    warrantyMonths: 24,
    published: true,
    draw: () => drawPc(look),
  };
}

const PART = { featured: false, warrantyMonths: 24, published: true };

export const DEMO_PRODUCTS: DemoProduct[] = [
  pc(
    ['Nova', 'Spark'],
    { price: 3499, stock: 14 },
    { ro: 'Începutul potrivit pentru esports la 1080p.', en: 'The right start for esports at 1080p.' },
    ['AMD Ryzen 5 5600', 'Radeon RX 7600 8 GB', '16 GB DDR4-3200', '1 TB NVMe SSD', '550 W 80+ Bronze'],
    { size: 'compact', body: 'black', front: 'slats', cooling: 'air', glow: ['#3ddc84', '#19b8a6'] },
  ),
  pc(
    ['Nova', 'Pulse'],
    { price: 4299, stock: 12, featured: true },
    { ro: 'Jocurile de azi la 1080p, într-o carcasă mică.', en: "Today's games at 1080p, in a small case." },
    ['Intel Core i5-14400F', 'GeForce RTX 5060 8 GB', '16 GB DDR5-5600', '1 TB NVMe SSD', '650 W 80+ Bronze'],
    { size: 'compact', body: 'white', front: 'fans', cooling: 'air', glow: ['#3ddc84', '#38bdf8'] },
  ),
  pc(
    ['Nova', 'Flare'],
    { price: 4999, stock: 9 },
    { ro: 'Mai multă memorie video, pentru mai mulți ani.', en: 'More video memory, for more years.' },
    ['AMD Ryzen 5 7500F', 'Radeon RX 9060 XT 16 GB', '32 GB DDR5-6000', '1 TB NVMe SSD', '650 W 80+ Gold'],
    { size: 'compact', body: 'black', front: 'fans', cooling: 'air', glow: ['#fb923c', '#f43f5e'] },
  ),
  pc(
    ['Quantum', 'Drift'],
    { price: 5999, stock: 8 },
    { ro: 'Pasul firesc spre 1440p.', en: 'The natural step up to 1440p.' },
    ['AMD Ryzen 5 9600X', 'GeForce RTX 5060 Ti 16 GB', '32 GB DDR5-6000', '1 TB NVMe SSD', '750 W 80+ Gold'],
    { size: 'tower', body: 'white', front: 'slats', cooling: 'air', glow: ['#38bdf8', '#818cf8'] },
  ),
  pc(
    ['Quantum', 'Vector'],
    { price: 7299, stock: 10, featured: true },
    { ro: 'Echilibrat pentru 1440p și streaming.', en: 'Balanced for 1440p and streaming.' },
    ['AMD Ryzen 7 9700X', 'GeForce RTX 5070 12 GB', '32 GB DDR5-6000', '2 TB NVMe SSD', '750 W 80+ Gold'],
    { size: 'tower', body: 'black', front: 'fans', cooling: 'liquid', glow: ['#38bdf8', '#4f7cff'] },
  ),
  pc(
    ['Quantum', 'Prism'],
    { price: 8199, stock: 3 },
    { ro: 'Totul AMD, cu 3D V-Cache.', en: 'All AMD, with 3D V-Cache.' },
    ['AMD Ryzen 7 7800X3D', 'Radeon RX 9070 16 GB', '32 GB DDR5-6000', '2 TB NVMe SSD', '750 W 80+ Gold'],
    { size: 'tower', body: 'white', front: 'fans', cooling: 'liquid', glow: ['#c084fc', '#f472b6'] },
  ),
  pc(
    ['Titan', 'Forge'],
    { price: 9499, stock: 6 },
    { ro: 'Construit pentru 4K, îmbrăcat în lemn.', en: 'Built for 4K, dressed in wood.' },
    ['AMD Ryzen 7 7800X3D', 'Radeon RX 9070 XT 16 GB', '32 GB DDR5-6000', '2 TB NVMe SSD', '850 W 80+ Gold'],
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
    ],
    { size: 'tower', body: 'black', front: 'fans', cooling: 'liquid', glow: ['#3ddc84', '#38bdf8'] },
  ),
  pc(
    ['Titan', 'Zenith'],
    { price: 11_999, stock: 2 },
    { ro: 'Cel mai puternic PC pe care îl construim.', en: 'The most powerful PC we build.' },
    ['AMD Ryzen 7 9800X3D', 'GeForce RTX 5080 16 GB', '64 GB DDR5-6000', '2 TB NVMe SSD', '1000 W 80+ Gold'],
    { size: 'tower', body: 'white', front: 'wood', cooling: 'liquid', glow: ['#7dd3fc', '#e0f2fe'] },
  ),
  {
    ...PART,
    name: { ro: 'Placă video GeForce RTX 5070 12 GB', en: 'GeForce RTX 5070 12 GB graphics card' },
    shortDescription: { ro: 'Trei ventilatoare, pentru 1440p.', en: 'Three fans, made for 1440p.' },
    description: {
      ro: 'Are nevoie de o sursă de cel puțin 650 W. O putem monta noi, în atelier.',
      en: 'It needs a power supply of at least 650 W. We can fit it for you in the workshop.',
    },
    category: 'components',
    specifications: { gpu: 'GeForce RTX 5070', ram: '12 GB GDDR7', connection: 'PCIe 5.0 x16' },
    price: 3099,
    stock: 20,
    warrantyMonths: 36,
    draw: () => drawGraphicsCard(['#3ddc84', '#38bdf8']),
  },
  {
    ...PART,
    name: { ro: 'Monitor de gaming 27" QHD 180 Hz', en: '27" QHD 180 Hz gaming monitor' },
    shortDescription: { ro: 'Panou IPS, cu picior reglabil.', en: 'An IPS panel on an adjustable stand.' },
    description: {
      ro: 'Perechea potrivită pentru un Quantum. Cablul DisplayPort este în cutie.',
      en: 'The right match for a Quantum. The DisplayPort cable is in the box.',
    },
    category: 'peripherals',
    specifications: { display: 'IPS 2560 × 1440, 180 Hz', connection: 'DisplayPort 1.4, HDMI 2.0' },
    price: 1049.9,
    stock: 15,
    draw: () => drawMonitor(['#818cf8', '#f472b6']),
  },
  {
    ...PART,
    name: { ro: 'Tastatură mecanică 65%', en: '65% mechanical keyboard' },
    shortDescription: { ro: 'Switch-uri liniare, interschimbabile.', en: 'Linear, hot-swappable switches.' },
    description: {
      ro: 'Lasă loc mouse-ului și păstrează săgețile. Tastele sunt din PBT.',
      en: 'It leaves room for the mouse and keeps its arrow keys. The keycaps are PBT.',
    },
    category: 'peripherals',
    specifications: { layout: 'ANSI 65%', connection: 'USB-C' },
    price: 349.99,
    stock: 40,
    draw: () => drawKeyboard(['#38bdf8', '#c084fc']),
  },
];
