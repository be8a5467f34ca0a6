import { drawLiquidCooler, drawLowCooler, drawTowerCooler } from '@rigshop/drawings/coolers';
import { drawOwn, inCategory, type DemoProduct } from './demo-product';
import { MAKERS } from './makers';

const CATEGORY = {
  category: 'cooling',
  noun: { ro: 'Cooler procesor', en: 'CPU cooler' },
  warrantyMonths: 36,
};

const SOCKETS = ['AM4', 'AM5', 'LGA1700', 'LGA1851'];

export const COOLING: DemoProduct[] = inCategory(CATEGORY, drawOwn, [
  {
    name: {
      ro: 'Cooler cu lichid Arctic Liquid Freezer III 360 A-RGB',
      en: 'Arctic Liquid Freezer III 360 A-RGB liquid cooler',
    },
    sku: 'COOL-LF3-360',
    model: 'Liquid Freezer III 360',
    maker: MAKERS.arctic,
    shortDescription: {
      ro: 'Radiator de 360 mm, trei ventilatoare A-RGB',
      en: '360 mm radiator, three A-RGB fans',
    },
    description: {
      ro: 'Radiatorul are 38 mm grosime, mai mult decât de obicei. Un mic ventilator de pe pompă răcește și etajul de alimentare al plăcii de bază.',
      en: "The radiator is 38 mm thick, which is more than usual. A small fan on the pump also cools the motherboard's voltage regulators.",
    },
    attributes: { kind: 'cooler', sockets: SOCKETS, radiatorMm: 360 },
    price: 549,
    stock: 10,
    look: () => drawLiquidCooler({ fans: 3, finish: 'dark', glow: ['#3ddc84', '#38bdf8'] }),
  },
  {
    name: 'be quiet! Dark Rock Pro 5',
    sku: 'COOL-DRP5',
    model: 'Dark Rock Pro 5',
    maker: MAKERS.beQuiet,
    shortDescription: {
      ro: 'Două turnuri, 168 mm înălțime, până la 270 W',
      en: 'Two towers, 168 mm tall, rated for 270 W',
    },
    description: {
      ro: 'Are șapte heatpipe-uri și două ventilatoare. Verifică înălțimea permisă de carcasă.',
      en: 'It has seven heat pipes and two fans. Check the height that your case allows.',
    },
    attributes: { kind: 'cooler', sockets: SOCKETS, heightMm: 168, coolingW: 270 },
    price: 469,
    stock: 6,
    look: () => drawTowerCooler({ towers: 2, finish: 'dark', glow: ['#fb923c', '#fbbf24'] }),
  },
  {
    name: { ro: 'Cooler cu lichid NZXT Kraken 240 RGB White', en: 'NZXT Kraken 240 RGB White liquid cooler' },
    sku: 'COOL-KRAKEN-240-W',
    model: 'Kraken 240 RGB',
    maker: MAKERS.nzxt,
    shortDescription: {
      ro: 'Radiator de 240 mm, ecran LCD pe pompă',
      en: '240 mm radiator, LCD screen on the pump',
    },
    description: {
      ro: 'Ecranul de 1,54" poate afișa temperatura procesorului. Vine cu două ventilatoare RGB de 120 mm.',
      en: 'The 1.54" screen can show the processor\'s temperature. It comes with two 120 mm RGB fans.',
    },
    attributes: { kind: 'cooler', sockets: SOCKETS, radiatorMm: 240 },
    price: 799,
    stock: 1,
    look: () => drawLiquidCooler({ fans: 2, finish: 'white', glow: ['#c084fc', '#f472b6'] }),
  },
  {
    name: 'be quiet! Pure Rock 2',
    sku: 'COOL-PR2',
    model: 'Pure Rock 2',
    maker: MAKERS.beQuiet,
    shortDescription: {
      ro: 'Un turn, 155 mm înălțime, până la 150 W',
      en: 'One tower, 155 mm tall, rated for 150 W',
    },
    description: {
      ro: 'Are patru heatpipe-uri și un ventilator de 120 mm. Forma asimetrică lasă libere sloturile de memorie.',
      en: 'It has four heat pipes and a 120 mm fan. Its offset shape leaves the memory slots clear.',
    },
    attributes: { kind: 'cooler', sockets: SOCKETS, heightMm: 155, coolingW: 150 },
    price: 179,
    stock: 18,
    look: () => drawTowerCooler({ towers: 1, finish: 'silver', glow: ['#38bdf8', '#4f7cff'] }),
  },
  {
    name: 'Noctua NH-L9a-AM5',
    sku: 'COOL-L9A-AM5',
    model: 'NH-L9a-AM5',
    maker: MAKERS.noctua,
    shortDescription: {
      ro: 'Profil redus, 37 mm înălțime, doar pentru AM5',
      en: 'Low profile, 37 mm tall, AM5 only',
    },
    description: {
      ro: 'Făcut pentru carcase foarte mici și procesoare cu consum redus. Are un ventilator subțire de 92 mm.',
      en: 'Made for very small cases and low-power processors. It has a slim 92 mm fan.',
    },
    attributes: { kind: 'cooler', sockets: ['AM5'], heightMm: 37 },
    price: 249,
    stock: 5,
    look: () => drawLowCooler(['#e7ceb5', '#c98a5e']),
  },
]);
