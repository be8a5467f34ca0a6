import { defineTexts } from '@rigshop/ui/define-texts';

export const useLinesText = defineTexts({
  en: {
    search: 'Search the catalogue',
    none: 'No product matches.',
    soldOut: 'Sold out',
    units: 'Units',
    price: 'Unit price (lei)',
    remove: 'Remove: {{name}}',
    free: 'Free line',
    addFree: 'Add something not in the catalogue',
    name: 'What is sold',
    isWork: 'It is work, not goods',
    reason: 'Why this price',
    reasonHint: 'Only staff see it. No coupon lowers a price that you set.',
  },
  ro: {
    search: 'Caută în catalog',
    none: 'Niciun produs nu se potrivește.',
    soldOut: 'Stoc epuizat',
    units: 'Bucăți',
    price: 'Preț unitar (lei)',
    remove: 'Șterge: {{name}}',
    free: 'Linie liberă',
    addFree: 'Adaugă ceva din afara catalogului',
    name: 'Ce se vinde',
    isWork: 'Este manoperă, nu marfă',
    reason: 'Motivul acestui preț',
    reasonHint: 'Îl văd doar colegii. Cupoanele nu se aplică unui preț stabilit de tine.',
  },
});
