import { couponTexts } from './coupons/texts';
import { historyTexts } from './history/texts';
import { jobTexts } from './jobs/texts';
import { moneyTexts } from './money/texts';
import { deskTexts } from './orders/desk-texts';
import { orderTexts } from './orders/texts';
import { returnTexts } from './returns/texts';
import { en as staffEn } from './staff/texts-en';
import { ro as staffRo } from './staff/texts-ro';
import { statementTexts } from './statements/texts';
import { todayTexts } from './today/texts';
import { workshopTexts } from './workshop/texts';

const en = {
  area: 'Back office',
  save: 'Save',
  remove: 'Remove',
  units: 'Units',
  price: 'Price (lei)',
  wholeBetween: 'Write a whole number from {{min}} to {{max}}',
  required: 'Fill in this field',
  invalidAmount: 'Write an amount such as 4.299 or 4299,50',
  edits: {
    conflict: 'Someone else changed this meanwhile: {{fields}}. Nothing was saved.',
    overwrite: 'Save mine over theirs',
    reload: 'Drop mine and see theirs',
    unsaved: 'Leave without saving?',
    unsavedText: 'What you have changed here is not saved yet.',
    stay: 'Keep editing',
    leave: 'Drop the changes',
  },
  nav: {
    products: 'Products',
    invoices: 'Invoices',
    warranties: 'Warranties',
    accounting: 'Accounting',
    settings: 'Settings',
  },
  signIn: {
    title: 'Staff sign-in',
    email: 'E-mail',
    password: 'Password',
    submit: 'Sign in',
    signOut: 'Sign out',
    ended: 'Your session has ended. Sign in again, and then save what you were editing.',
  },
  messages: {
    title: 'Messages',
    none: 'No messages',
    noneText: 'What visitors write in the contact form appears here.',
  },
  inbox: {
    title: 'Demo inbox',
    lead: 'A demo shop sends no real e-mail. Everything that it would send arrives here.',
    search: 'Filter by recipient',
    mails: 'Messages',
    none: 'No mail yet',
    noneText: 'Place an order, and its confirmation arrives here.',
    absent: 'This shop has no demo inbox',
    absentText: 'It sends its mail through a real server.',
  },
};

const ro: typeof en = {
  area: 'Administrare',
  save: 'Salvează',
  remove: 'Șterge',
  units: 'Bucăți',
  price: 'Preț (lei)',
  wholeBetween: 'Scrie un număr întreg între {{min}} și {{max}}',
  required: 'Completează acest câmp',
  invalidAmount: 'Scrie o sumă, de exemplu 4.299 sau 4299,50',
  edits: {
    conflict: 'Altcineva a modificat între timp: {{fields}}. Nu s-a salvat nimic.',
    overwrite: 'Salvează varianta mea',
    reload: 'Renunță și arată varianta nouă',
    unsaved: 'Ieși fără să salvezi?',
    unsavedText: 'Ce ai modificat aici nu este încă salvat.',
    stay: 'Continuă editarea',
    leave: 'Renunță la modificări',
  },
  nav: {
    products: 'Produse',
    invoices: 'Facturi',
    warranties: 'Garanții',
    accounting: 'Contabilitate',
    settings: 'Setări',
  },
  signIn: {
    title: 'Autentificare',
    email: 'E-mail',
    password: 'Parolă',
    submit: 'Intră în cont',
    signOut: 'Ieși din cont',
    ended: 'Sesiunea ta s-a încheiat. Intră din nou în cont, apoi salvează ce ai modificat.',
  },
  messages: {
    title: 'Mesaje',
    none: 'Niciun mesaj',
    noneText: 'Aici apare ce scriu vizitatorii în formularul de contact.',
  },
  inbox: {
    title: 'Căsuța de e-mail demo',
    lead: 'Magazinul demo nu trimite e-mailuri reale. Tot ce ar trimite ajunge aici.',
    search: 'Filtrează după destinatar',
    mails: 'Mesaje',
    none: 'Niciun e-mail deocamdată',
    noneText: 'Plasează o comandă, iar confirmarea ei ajunge aici.',
    absent: 'Acest magazin nu are căsuță demo',
    absentText: 'Își trimite e-mailurile printr-un server real.',
  },
};

export const texts = {
  ro: {
    ...ro,
    ...orderTexts.ro,
    ...deskTexts.ro,
    ...historyTexts.ro,
    ...todayTexts.ro,
    ...statementTexts.ro,
    ...moneyTexts.ro,
    ...returnTexts.ro,
    ...couponTexts.ro,
    ...jobTexts.ro,
    ...workshopTexts.ro,
    ...staffRo,
  },
  en: {
    ...en,
    ...orderTexts.en,
    ...deskTexts.en,
    ...historyTexts.en,
    ...todayTexts.en,
    ...statementTexts.en,
    ...moneyTexts.en,
    ...returnTexts.en,
    ...couponTexts.en,
    ...jobTexts.en,
    ...workshopTexts.en,
    ...staffEn,
  },
};

declare module '@rigshop/shell-api' {
  interface Texts {
    admin: typeof texts.en;
  }
}
