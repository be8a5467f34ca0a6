import type { Verdict } from '@rigshop/contracts/catalog';

const en = {
  intro:
    "I'm GeniusAI, the shop's automated assistant, not a person. Give me a budget, the name of a part or what is wrong with your PC. I also know about delivery, warranty and your order.",
  welcome: "You're welcome! Ask me whenever you need something else.",
  unknown:
    "I don't know the answer to that. I can help with products, repairs, delivery and orders. For anything else, a person will answer you through the contact page.",
  notFound: "I couldn't find that in our catalogue. Ask us through the contact page whether we can get it.",
  notExactly: "I couldn't find exactly that. The closest in stock:",
  overBudget: (name: string, price: string, budget: string): string =>
    `${name} costs ${price}, which is over your budget of ${budget}.`,
  fitting: (name: string): string => `These fit the ${name}, and are in stock:`,
  fittingWithWarning: (name: string): string =>
    `These fit the ${name} with a warning, which the PC builder explains:`,
  noneFitting: (name: string): string =>
    `I found none that is sure to fit the ${name}. The PC builder shows why.`,
  foreignMoney: 'I can work with lei or euro. What is your budget in one of those?',
  found: 'Here is what we have in stock:',
  within: (budget: string): string => `Within ${budget}, I would choose from these:`,
  cheapest: 'The lowest prices in stock:',
  best: 'The top of our range in stock:',
  cheaper: 'For less, we have:',
  better: 'A step up:',
  noCheaper: 'There is nothing cheaper in stock than this:',
  noBetter: 'That is already the top of what we have in stock.',
  noBetterWithin: (budget: string): string =>
    `That is the most that ${budget} buys. Give me a higher budget and I will look again.`,
  nothingWithin: (budget: string, least: string): string =>
    `We have nothing like that in stock within ${budget}. Prices start at ${least}.`,
  soldOut: (name: string): string => `${name} is sold out at the moment.`,
  instead: 'In stock instead:',
  askBudget: 'Tell me your budget and I will narrow it down.',
  noFrameRates: "I don't quote frame rates, because we have not measured them.",
  compared: 'Side by side:',
  soldOutMark: 'sold out',
  overBudgetMark: 'over your budget',
  verdicts: {
    fits: 'Yes, they fit together.',
    warning: 'They fit, with a warning.',
    unknown: "I can't tell for sure.",
    does_not_fit: 'No, they do not fit together.',
  } satisfies Record<Verdict, string>,
  nameTwoParts:
    'I can check parts from our catalogue against each other. Name two of them, or pick them in the PC builder.',
  unrelated:
    'Neither of these parts limits the other. The PC builder checks them against the rest of the PC.',
  buildBudget:
    'In the PC builder you pick each part and see at once whether it fits. Or give me a budget, and I will suggest a build.',
  build: (total: string): string => `These parts are in stock, fit each other and cost ${total} together:`,
  assembly: (price: string): string => `We can also assemble and test it, for another ${price}.`,
  noBuild: (least: string): string => `A complete PC from the parts in stock costs at least ${least}.`,
  noParts: 'The parts in stock do not make a complete PC at the moment.',
  service: (name: string, price: string): string => `Our workshop can help: ${name}, from ${price}.`,
  stopUsingDrive: 'Stop using the drive until then, because anything written to it can overwrite your files.',
  services: 'Our workshop offers:',
  whichService: 'Tell me which one you need, and I will look for a free time.',
  slots: (day: string, times: string): string => `The first free times are on ${day}: ${times}.`,
  noSlots: 'I found no free time in the next few days. The booking page shows later ones.',
  ordersDown: "I can't reach orders and bookings right now. Please try again in a moment.",
};

const ro: typeof en = {
  intro:
    'Sunt GeniusAI, asistentul automat al magazinului, nu un om. Spune-mi un buget, numele unei piese sau ce a pățit calculatorul tău. Te pot ajuta și cu livrarea, garanția sau comanda ta.',
  welcome: 'Cu plăcere! Scrie-mi oricând mai ai nevoie de ceva.',
  unknown:
    'Nu știu să răspund la asta. Te pot ajuta cu produse, reparații, livrare și comenzi. Pentru orice altceva, îți răspunde un om prin pagina de contact.',
  notFound: 'Nu am găsit așa ceva în catalog. Întreabă-ne prin pagina de contact dacă îl putem aduce.',
  notExactly: 'Nu am găsit exact ce cauți. Cele mai apropiate din stoc:',
  overBudget: (name, price, budget) => `${name} costă ${price}, peste bugetul tău de ${budget}.`,
  fitting: (name) => `Pentru ${name} se potrivesc și sunt în stoc:`,
  fittingWithWarning: (name) => `Pentru ${name} se potrivesc cu o atenționare, explicată în configurator:`,
  noneFitting: (name) =>
    `Nu am găsit ceva care să se potrivească sigur cu ${name}. În configurator vezi de ce.`,
  foreignMoney: 'Pot calcula în lei sau în euro. Care este bugetul tău într-una dintre aceste monede?',
  found: 'Iată ce avem în stoc:',
  within: (budget) => `În limita a ${budget}, aș alege dintre acestea:`,
  cheapest: 'Cele mai mici prețuri din stoc:',
  best: 'Vârful de gamă din stoc:',
  cheaper: 'La un preț mai mic avem:',
  better: 'O treaptă mai sus:',
  noCheaper: 'Nu avem în stoc nimic mai ieftin decât:',
  noBetter: 'Acesta este deja vârful de gamă din stoc.',
  noBetterWithin: (budget) =>
    `Mai mult de atât nu se poate cu ${budget}. Spune-mi un buget mai mare și caut din nou.`,
  nothingWithin: (budget, least) =>
    `Nu avem în stoc așa ceva în limita a ${budget}. Prețurile încep de la ${least}.`,
  soldOut: (name) => `${name}: stocul este epuizat momentan.`,
  instead: 'În schimb, avem în stoc:',
  askBudget: 'Spune-mi bugetul tău și restrâng lista.',
  noFrameRates: 'Nu dau cifre de FPS, pentru că nu le-am măsurat.',
  compared: 'Față în față:',
  soldOutMark: 'stoc epuizat',
  overBudgetMark: 'peste bugetul tău',
  verdicts: {
    fits: 'Da, se potrivesc.',
    warning: 'Se potrivesc, cu o atenționare.',
    unknown: 'Nu pot spune sigur.',
    does_not_fit: 'Nu, nu se potrivesc.',
  },
  nameTwoParts:
    'Pot verifica între ele piesele din catalogul nostru. Numește două sau alege-le în configurator.',
  unrelated: 'Aceste piese nu depind una de alta. Configuratorul le verifică împreună cu restul sistemului.',
  buildBudget:
    'În configurator alegi fiecare piesă și vezi pe loc dacă se potrivește. Sau spune-mi un buget și îți propun eu o configurație.',
  build: (total) => `Aceste piese sunt în stoc, se potrivesc între ele și costă împreună ${total}:`,
  assembly: (price) => `Putem să îl și asamblăm și testăm, pentru încă ${price}.`,
  noBuild: (least) => `Un PC complet din piesele aflate în stoc costă cel puțin ${least}.`,
  noParts: 'Din piesele aflate acum în stoc nu iese un PC complet.',
  service: (name, price) => `Te putem ajuta în atelier: ${name}, de la ${price}.`,
  stopUsingDrive: 'Până atunci nu mai folosi discul, fiindcă orice scriere îți poate suprascrie fișierele.',
  services: 'În atelier oferim:',
  whichService: 'Spune-mi de care ai nevoie și caut o oră liberă.',
  slots: (day, times) => `Primele ore libere sunt pe ${day}: ${times}.`,
  noSlots:
    'Nu am găsit nicio oră liberă în zilele următoare. Pe pagina de programare le vezi pe cele de mai târziu.',
  ordersDown: 'Nu am acces acum la comenzi și programări. Încearcă din nou în câteva momente.',
};

export const TEXTS = { ro, en };
