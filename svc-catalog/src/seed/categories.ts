import { box, NO_MEASURES, USUAL, type Measures } from '@rigshop/contracts/measures';
import type { CategoryRow } from '../db/schema';

/** The keywords are other things that shoppers call it, the singular among them. */
const LISTED: [slug: string, parent: string | null, ro: string, en: string, keywords: string][] = [
  [
    'gaming-pcs',
    null,
    'PC-uri de gaming',
    'Gaming PCs',
    'calculator calculatoare sistem sisteme desktop computer unitate jocuri',
  ],
  ['components', null, 'Componente', 'Components', 'piese parts gaming'],
  ['processors', 'components', 'Procesoare', 'Processors', 'procesorul cpu'],
  ['graphics-cards', 'components', 'Plăci video', 'Graphics cards', 'placă video grafică grafice gpu'],
  ['motherboards', 'components', 'Plăci de bază', 'Motherboards', 'placă bază mainboard'],
  ['memory', 'components', 'Memorii', 'Memory', 'memorie ram'],
  ['storage', 'components', 'Stocare', 'Storage', 'disc drive'],
  ['power-supplies', 'components', 'Surse', 'Power supplies', 'sursă alimentare supply psu'],
  ['cases', 'components', 'Carcase', 'Cases', 'carcasă'],
  ['cooling', 'components', 'Răcire', 'Cooling', 'coolere coolers'],
  ['peripherals', null, 'Periferice', 'Peripherals', 'accesorii accessories gaming'],
  ['monitors', 'peripherals', 'Monitoare', 'Monitors', 'monitor ecran display'],
  ['keyboards', 'peripherals', 'Tastaturi', 'Keyboards', 'tastatură'],
  ['mice', 'peripherals', 'Mouse-uri', 'Mice', 'maus'],
  ['headsets', 'peripherals', 'Căști', 'Headsets', 'cască microfon headphones'],
];

/** A category of mixed goods has none, so that each product in it is measured as what it is. */
const MEASURES: Record<string, Measures> = {
  'gaming-pcs': USUAL.pc.box,
  processors: USUAL.cpu.box,
  'graphics-cards': USUAL.gpu.box,
  motherboards: USUAL.motherboard.box,
  memory: USUAL.memory.box,
  storage: USUAL.drive.box,
  'power-supplies': USUAL.psu.box,
  cases: USUAL.case.box,
  cooling: USUAL.cooler.box,
  monitors: USUAL.monitor.box,
  keyboards: box(1.2, 44, 18, 5),
  mice: box(0.3, 18, 12, 6),
  headsets: box(0.7, 24, 21, 11),
};

export const CATEGORIES: CategoryRow[] = LISTED.map(([slug, parent, ro, en, keywords], position) => ({
  slug,
  parent,
  name: { ro, en },
  keywords,
  position,
  ...(MEASURES[slug] ?? NO_MEASURES),
}));
