import { defineTexts } from '@rigshop/ui/define-texts';

const en = {
  orderNumber: 'Order number',
  email: 'E-mail address',
  search: 'Search',
  bothNeeded: 'Please enter both order number and email address',
  notFound: 'Not Found',
  noMatch: "Order not found or email doesn't match",
  order: 'Order',
  openOrder: 'Open the order',
  invoice: {
    title: 'Invoice portal',
    lead: 'Find your invoice with the order number and the e-mail address that you ordered with.',
    failed: 'Failed to search for invoice. Please try again.',
    date: 'Date',
    status: 'Status',
    total: 'Total',
  },
  repair: {
    title: 'Track a repair',
    lead: 'The job’s number is in its e-mails and on the intake sheet.',
    number: 'Job number',
    failed: 'We could not look for the job. Please try again.',
    notAJob: 'This number belongs to an order of products, not to a job in the workshop.',
  },
  warranty: {
    title: 'Warranty lookup',
    lead: 'See how long each item is covered, with the order number and the e-mail address that you ordered with.',
    failed: 'Failed to search for warranty. Please try again.',
    purchased: 'Purchase date',
    handedOver: 'Handed over on',
    fromOrderDate: 'Until the handover is recorded, these dates count from the day of the order.',
    support: 'Need help with a claim?',
    supportText: 'Write or call with your order number, and tell us what is wrong.',
    phone: 'Phone',
  },
} as const;

const ro = {
  orderNumber: 'Numărul comenzii',
  email: 'Adresa de e-mail',
  search: 'Caută',
  bothNeeded: 'Completează și numărul comenzii, și adresa de e-mail',
  notFound: 'Nu am găsit comanda',
  noMatch: 'Comanda nu există sau adresa de e-mail nu se potrivește',
  order: 'Comanda',
  openOrder: 'Deschide comanda',
  invoice: {
    title: 'Facturile tale',
    lead: 'Găsește factura după numărul comenzii și adresa de e-mail cu care ai comandat.',
    failed: 'Nu am putut căuta factura. Încearcă din nou.',
    date: 'Data',
    status: 'Stare',
    total: 'Total',
  },
  repair: {
    title: 'Urmărește reparația',
    lead: 'Găsești numărul lucrării în e-mailurile ei și pe fișa de primire.',
    number: 'Numărul lucrării',
    failed: 'Nu am putut căuta lucrarea. Încearcă din nou.',
    notAJob: 'Acesta este numărul unei comenzi de produse, nu al unei lucrări din atelier.',
  },
  warranty: {
    title: 'Verifică garanția',
    lead: 'Află până când este acoperit fiecare produs, după numărul comenzii și adresa de e-mail cu care ai comandat.',
    failed: 'Nu am putut căuta garanția. Încearcă din nou.',
    purchased: 'Data cumpărării',
    handedOver: 'Data predării',
    fromOrderDate: 'Până înregistrăm predarea, termenele sunt socotite de la data comenzii.',
    support: 'Ai nevoie de service?',
    supportText: 'Scrie-ne sau sună-ne cu numărul comenzii și spune-ne ce s-a defectat.',
    phone: 'Telefon',
  },
} as const;

export const useLookupText = defineTexts({ en, ro });
