import { toBani } from '@rigshop/money';
import type { ServiceRow } from '../db/schema';

type Texts = [name: string, description: string];

const OFFERED: [slug: string, lei: number, ro: Texts, en: Texts][] = [
  [
    'pc-repair',
    150,
    ['Reparații PC', 'Găsim defectul. Îți spunem prețul înainte să lucrăm. Testăm calculatorul la final.'],
    ['PC Repair', 'We find the fault. You hear the price before we start. We test the PC afterwards.'],
  ],
  [
    'optimization',
    120,
    ['Optimizare', 'Actualizăm driverele și BIOS-ul. Reglăm memoria și ventilatoarele. Măsurăm diferența.'],
    ['Optimization', 'We update drivers and the BIOS. We tune memory and fans. We measure the difference.'],
  ],
  [
    'custom-builds',
    300,
    ['Asamblare PC la comandă', 'Alegem piesele împreună. Le montăm cu grijă. Testăm sistemul în sarcină.'],
    ['Custom PC Assembly', 'We choose the parts together. We fit them with care. We test it under load.'],
  ],
  [
    'upgrades',
    100,
    ['Upgrade hardware', 'Verificăm compatibilitatea. Montăm piesele noi. Îți mutăm datele, dacă e nevoie.'],
    ['Hardware Upgrades', 'We check what fits. We install the new parts. We move your data if needed.'],
  ],
  [
    'deep-clean',
    130,
    [
      'Curățare completă',
      'Scoatem praful din fiecare piesă. Schimbăm pasta termică. Verificăm temperaturile.',
    ],
    ['Deep Clean', 'We dust every part. We replace the thermal paste. We check the temperatures.'],
  ],
  [
    'data-recovery',
    250,
    [
      'Recuperare de date',
      'Evaluăm discul. Îți spunem ce se poate salva. Copiem fișierele pe un suport nou.',
    ],
    ['Data Recovery', 'We assess the drive. We tell you what can be saved. We copy it to a new one.'],
  ],
  [
    'gaming-consultation',
    80,
    ['Consultanță de gaming', 'Pornim de la jocurile tale. Ținem cont de buget. Pleci cu o listă de piese.'],
    ['Gaming Consultation', 'We start from your games. We keep to your budget. You leave with a parts list.'],
  ],
  [
    'rgb-aesthetic',
    150,
    ['Iluminare RGB și estetică', 'Montăm iluminarea. Ordonăm cablurile. Sincronizăm culorile.'],
    ['RGB and Aesthetics', 'We fit the lighting. We tidy the cables. We match the colours.'],
  ],
  [
    'os-installation',
    120,
    ['Instalare sistem de operare', 'Instalăm sistemul. Adăugăm driverele. Aplicăm actualizările.'],
    ['OS Installation', 'We install the system. We add the drivers. We apply the updates.'],
  ],
  [
    'linux-support',
    140,
    [
      'Asistență Linux',
      'Alegem o distribuție. O instalăm singură sau lângă Windows. O pregătim pentru jocuri.',
    ],
    [
      'Linux Support',
      'We pick a distribution. We install it alone or beside Windows. We set it up for games.',
    ],
  ],
  [
    'console-repair',
    180,
    ['Reparații console', 'Diagnosticăm consola. Reparăm porturi, surse și răcire. O testăm în joc.'],
    ['Console Repair', 'We diagnose the console. We mend ports, power and cooling. We test it in a game.'],
  ],
];

const SHORT_DESCRIPTIONS: Record<string, [ro: string, en: string]> = {
  'pc-repair': [
    'Pentru un calculator care nu pornește sau se blochează',
    'For a PC that will not start, or keeps crashing',
  ],
  optimization: ['Mai mult din piesele pe care le ai deja', 'More from the parts that you already own'],
  'custom-builds': [
    'De la lista de piese la un sistem gata de joc',
    'From a list of parts to a PC that is ready to play',
  ],
  upgrades: ['Piese noi în calculatorul tău', 'New parts in the PC that you have'],
  'deep-clean': ['Mai rece și mai silențios', 'Cooler and quieter'],
  'data-recovery': ['Pentru fișiere șterse și discuri defecte', 'For deleted files and failing drives'],
  'gaming-consultation': ['Un sfat înainte să cumperi', 'Advice before you buy'],
  'rgb-aesthetic': ['Lumini și cabluri puse în ordine', 'Lights and cables, put in order'],
  'os-installation': ['Un sistem curat, gata de folosit', 'A clean system, ready to use'],
  'linux-support': ['Jocurile tale, pe Linux', 'Your games, on Linux'],
  'console-repair': ['Pentru PlayStation, Xbox și Switch', 'For PlayStation, Xbox and Switch'],
};

/** At the bench, where it is not an hour. */
const MINUTES: Record<string, number> = {
  'pc-repair': 120,
  'custom-builds': 240,
  'deep-clean': 90,
  'data-recovery': 180,
  'console-repair': 120,
};

/** Links and scripts know a service by its id, which is its place in this list. */
export const SERVICES: ServiceRow[] = OFFERED.map(([slug, lei, ro, en], index) => ({
  id: index + 1,
  slug,
  name: { ro: ro[0], en: en[0] },
  shortDescription: { ro: SHORT_DESCRIPTIONS[slug]?.[0] ?? '', en: SHORT_DESCRIPTIONS[slug]?.[1] ?? '' },
  description: { ro: ro[1], en: en[1] },
  price: toBani(lei),
  durationMinutes: MINUTES[slug] ?? 60,
  imageUrl: null,
  published: true,
  position: index + 1,
}));
