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

export const CATEGORIES: CategoryRow[] = LISTED.map(([slug, parent, ro, en, keywords], position) => ({
  slug,
  parent,
  name: { ro, en },
  keywords,
  position,
}));
