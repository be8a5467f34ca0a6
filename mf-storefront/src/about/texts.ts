import { defineTexts } from '@rigshop/ui/define-texts';

const en = {
  title: 'About us',
  lead: 'A shop in front and a workshop behind it. The people who sell you a PC are the ones who built it.',
  story: {
    title: 'Our story',
    text: '{{name}} was founded in {{foundedYear}} on one idea: a gaming PC should come from someone who can also repair it. We use standard parts, so that any of them can be replaced or upgraded later.',
  },
  mission: {
    title: 'Our mission',
    text: 'To help you buy only what your games need, and to keep it running for as many years as it can.',
  },
  team: 'The team',
  role: 'Founder and CEO',
  faq: 'Frequently asked questions',
  questions: [
    [
      'Can I change the parts in one of your PCs?',
      'Yes. Schedule a custom build and tell us which PC to start from. We check that the parts fit and give you the price first.',
    ],
    [
      'What warranty do I get?',
      "Complete PCs have {{pcWarrantyMonths}}. Components have their maker's warranty, usually 12-36 months, and consumers always have the two-year legal guarantee. Repair work is covered for {{repairWarrantyDays}}.",
    ],
    ['Do you repair computers bought elsewhere?', 'Yes, whoever made or sold them. We repair consoles too.'],
  ],
  policies: 'In short',
  summaries: {
    delivery: ['Shipping', '{{deliveryRule}} Pickup is free.'],
    warranty: ['Warranty', '{{pcWarrantyMonths}} on complete PCs, with lifetime technical support.'],
    returns: ['Returns', 'Your money back on new products for {{returnDays}}.'],
    privacy: ['Privacy', 'No account and no trackers. We use your details only to serve you.'],
  },
  more: 'Read the policy',
  store: 'The store',
  contact: 'Contact us',
} as const;

const ro = {
  title: 'Despre noi',
  lead: 'Un magazin în față și un atelier în spate. Cei care îți vând un PC sunt cei care l-au construit.',
  story: {
    title: 'Povestea noastră',
    text: '{{name}} a pornit în {{foundedYear}} de la o singură idee: un PC de gaming ar trebui să vină de la cineva care știe să îl și repare. Folosim piese standard, ca oricare să poată fi schimbată mai târziu.',
  },
  mission: {
    title: 'Misiunea noastră',
    text: 'Să te ajutăm să cumperi doar ce le trebuie jocurilor tale și să ținem totul în funcțiune cât mai mulți ani.',
  },
  team: 'Echipa',
  role: 'Fondator și CEO',
  faq: 'Întrebări frecvente',
  questions: [
    [
      'Pot schimba piesele dintr-un PC de-al vostru?',
      'Da. Programează o asamblare la comandă și spune-ne de la ce model pornim. Verificăm compatibilitatea și îți spunem întâi prețul.',
    ],
    [
      'Ce garanție primesc?',
      'PC-urile complete au {{pcWarrantyMonths}}. Componentele au garanția producătorului, de obicei 12-36 de luni, iar consumatorii au întotdeauna garanția legală de doi ani. Manopera are garanție {{repairWarrantyDays}}.',
    ],
    [
      'Reparați și calculatoare cumpărate din altă parte?',
      'Da, indiferent cine le-a făcut sau le-a vândut. Reparăm și console.',
    ],
  ],
  policies: 'Pe scurt',
  summaries: {
    delivery: ['Livrare', '{{deliveryRule}} Ridicarea din magazin este gratuită.'],
    warranty: ['Garanție', '{{pcWarrantyMonths}} la PC-urile complete, cu suport tehnic pe viață.'],
    returns: ['Retur', 'Primești banii înapoi pentru produsele noi timp de {{returnDays}}.'],
    privacy: ['Confidențialitate', 'Fără cont și fără urmărire. Îți folosim datele doar ca să te servim.'],
  },
  more: 'Citește politica',
  store: 'Magazinul',
  contact: 'Contactează-ne',
} as const;

export const useAboutText = defineTexts({ en, ro });
