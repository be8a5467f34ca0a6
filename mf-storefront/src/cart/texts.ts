import { defineTexts } from '@rigshop/ui/define-texts';

const en = {
  title: 'Your cart',
  empty: 'Your cart is empty',
  emptyText: 'Choose a PC or a service, and it will wait for you here.',
  summary: 'Order summary',
  subtotal: 'Subtotal',
  shipping: 'Shipping (estimate)',
  total: 'Estimated total',
  checkout: 'Go to checkout',
  askQuote: 'Ask for a quote for your company',
  clear: 'Clear cart',
  more: 'One more {{name}}',
  fewer: 'One fewer {{name}}',
  remove: 'Remove {{name}}',
  repriced: 'The price has changed. It was {{price}}.',
  short: 'Change the marked lines to continue.',
  mixed: 'You pay for the products now. After that, we take you on to schedule the services.',
  servicesOnly: 'Services are scheduled at the store and paid after completion.',
} as const;

const ro = {
  title: 'Coșul tău',
  empty: 'Coșul tău este gol',
  emptyText: 'Alege un PC sau un serviciu și te va aștepta aici.',
  summary: 'Sumarul comenzii',
  subtotal: 'Subtotal',
  shipping: 'Livrare (estimare)',
  total: 'Total estimat',
  checkout: 'Continuă comanda',
  askQuote: 'Cere o ofertă pentru firmă',
  clear: 'Golește coșul',
  more: 'Încă o bucată: {{name}}',
  fewer: 'Cu o bucată mai puțin: {{name}}',
  remove: 'Elimină {{name}}',
  repriced: 'Prețul s-a schimbat. Era {{price}}.',
  short: 'Modifică produsele marcate ca să poți continua.',
  mixed: 'Produsele le plătești acum. După aceea treci la programarea serviciilor.',
  servicesOnly: 'Serviciile se programează în magazin și se plătesc după finalizare.',
} as const;

export const useCartText = defineTexts({ en, ro });
