import { JOB_TEXTS } from '../workshop/mail-texts';
import type { MailTexts } from './texts-en';

export const ro: MailTexts = {
  opening: {
    placed: ['Am primit comanda ta #{order}', 'Îți mulțumim pentru comandă.'],
    ...JOB_TEXTS.ro.opening,
    reminder: [
      'Comanda #{order} te așteaptă',
      'Îți păstrăm în continuare produsele, dar comanda nu este încă plătită. Dacă tocmai ai plătit, ignoră acest mesaj.',
    ],
    part_paid: [
      'Am primit o parte din plata comenzii #{order}',
      'Îți mulțumim! Suma nu acoperă încă toată comanda.',
    ],
    paid: ['Am primit plata pentru comanda #{order}', 'Plata ta a ajuns la noi. Îți mulțumim!'],
    expired: [
      'Comanda #{order} a expirat',
      'Termenul de plată a trecut, așa că produsele sunt din nou la vânzare. Dacă banii sunt pe drum, răspunde la acest mesaj: putem redeschide comanda, în limita stocului.',
    ],
    reopened: [
      'Comanda #{order} a fost redeschisă',
      'Am redeschis comanda la prețurile inițiale și ți-am rezervat din nou produsele.',
    ],
    cancelled: ['Comanda #{order} a fost anulată', 'Comanda ta a fost anulată.'],
    ready_for_pickup: ['Comanda #{order} este gata de ridicare', 'Comanda te așteaptă în magazin.'],
    shipped: ['Comanda #{order} a fost expediată', 'Am predat coletul curierului.'],
    refused: [
      'Comanda #{order} s-a întors la noi',
      'Curierul nu ți-a putut preda coletul, așa că am închis comanda. Dacă îl mai dorești, răspunde la acest mesaj.',
    ],
    lost: [
      'Coletul comenzii #{order} s-a pierdut',
      'Ne pare rău: curierul a pierdut coletul, așa că am închis comanda. Răspunde la acest mesaj dacă vrei din nou aceleași produse.',
    ],
    refunded: [
      'Rambursare pentru comanda #{order}',
      'Ți-am restituit banii. Pot trece câteva zile lucrătoare până apar în cont.',
    ],
    withdrawal: [
      'Am primit retragerea ta din comanda #{order}',
      'Ai declarat că te retragi din contract pentru articolele de mai jos. Păstrează acest mesaj ca dovadă.',
    ],
    return_received: [
      'Am primit returul din comanda #{order}',
      'Produsele au ajuns la noi. Le verificăm și îți scriem din nou când trimitem banii.',
    ],
    return_rejected: [
      'Nu putem accepta returul din comanda #{order}',
      'Găsești motivul mai jos. Dacă nu ești de acord, răspunde la acest mesaj. Drepturile din garanție rămân neschimbate.',
    ],
    return_closed: [
      'Returul din comanda #{order} a fost închis',
      'Nu mai ai nimic de făcut. Dacă ai o întrebare, răspunde la acest mesaj.',
    ],
    proforma: [
      'Factura proformă pentru comanda #{order}',
      'Găsești proforma atașată. Nu este un document fiscal.',
    ],
    invoice: [
      'Factura {number} pentru comanda #{order}',
      'Găsești factura atașată. Păstreaz-o: este și dovada cumpărării, pentru garanție.',
    ],
    storno: [
      'Factura storno {number} pentru comanda #{order}',
      'Factura storno atașată anulează, în tot sau în parte, factura inițială. Păstrează-le împreună.',
    ],
    warranty: [
      'Certificatul de garanție pentru comanda #{order}',
      'Găsești certificatul de garanție atașat. Garanția curge din ziua predării și o poți verifica oricând online.',
    ],
    link: [
      'Linkul comenzii tale #{order}',
      'Cu acest link îți poți vedea și modifica comanda, așa că nu îl da altcuiva. Dacă nu l-ai cerut tu, nu trebuie să faci nimic.',
    ],
  },
  job: JOB_TEXTS.ro.rest,
  greeting: 'Bună, {name}!',
  plainGreeting: 'Bună!',
  reversed: {
    wholly: [
      'Factura {number} pentru comanda #{order}, stornată între timp',
      'Factura atașată a fost stornată și nu mai este valabilă. Păstreaz-o doar împreună cu factura storno.',
    ],
    partly: [
      'Factura {number} pentru comanda #{order}, stornată parțial între timp',
      'O parte din factura atașată a fost stornată. Păstreaz-o împreună cu factura storno.',
    ],
  },
  newSerials: [
    'Certificatul de garanție actualizat pentru comanda #{order}',
    'Am înregistrat seriile produselor tale. Certificatul atașat le cuprinde și îl înlocuiește pe cel anterior.',
  ],
  howToPay: {
    transfer:
      'Te rugăm să plătești prin transfer bancar, cu datele de mai jos. Confirmăm transferul în 1-2 zile lucrătoare.',
    online: 'Dacă nu ai plătit încă, poți plăti sau alege altă metodă din pagina comenzii.',
    courier: 'Plătești ramburs, la curier.',
    counter: 'Plătești în magazin, cu numerar sau cu cardul.',
    counterByCard: 'Plătești în magazin, cu cardul: totalul depășește plafonul legal pentru numerar.',
  },
  expires: 'Dacă rămâne neplătită după termenul de mai jos, comanda se anulează automat.',
  pendingServices:
    'Serviciile se programează separat: dacă nu ai făcut-o deja, finalizează programarea din pagina comenzii.',
  needsBillingAddress: 'Ca să primești factura, adaugă adresa de facturare în pagina comenzii.',
  moneyBack:
    'Urmează să îți restituim {amount} pentru această comandă. Îți scriem din nou când trimitem banii.',
  needsIban: 'Restituim banii prin transfer bancar, așa că te rugăm să ne lași IBAN-ul în pagina comenzii.',
  confirmIban:
    'Trimitem banii doar într-un cont confirmat de tine. Te rugăm să verifici IBAN-ul în pagina comenzii și să îl confirmi. Dacă nu tu ai declarat această retragere, răspunde la acest mesaj.',
  afterWithdrawal: {
    unpaid:
      'Te rugăm să nu plătești această comandă: o vom anula. Dacă mai vrei o parte din produse, comandă-le din nou.',
    sendBack:
      'Te rugăm să trimiți sau să aduci produsele în cel mult 14 zile. Putem amâna rambursarea până le primim.',
    notLeft: 'Nu ai nimic de trimis înapoi. Îți restituim tot ce ai plătit pentru aceste articole.',
    late: 'Cererea pare să fie în afara dreptului de retur. O analizăm și îți scriem, așa că nu trimite nimic deocamdată.',
  },
  withdrawalRight: {
    product:
      'Te poți retrage din contract, fără să dai un motiv, în {days} de la primirea produselor; primele 14 zile sunt dreptul tău legal. Folosește linkul de mai jos sau răspunde la acest mesaj. Restituim banii în 14 zile și putem aștepta întâi produsele. Produsele au garanția legală de doi ani.',
    service:
      'Te poți retrage din această programare, fără să dai un motiv, în 14 zile, dacă lucrarea nu a fost deja încheiată la cererea ta. Folosește linkul de mai jos sau răspunde la acest mesaj.',
  },
  label: {
    holder: 'Beneficiar',
    bank: 'Banca',
    reference: 'Detalii plată',
    received: 'Am primit',
    due: 'De plată',
    payBy: 'Termen de plată',
    address: 'Livrare la',
    pickup: 'Ridicare de la',
    workshop: 'Atelier',
    weekdays: 'Luni–vineri',
    saturday: 'Sâmbătă',
    sunday: 'Duminică',
    courier: 'Curier',
    tracking: 'Număr AWB',
    delivery: 'Livrare',
    express: 'Livrare expres',
    free: 'Gratuită',
    coupon: 'Cupon',
    atWorkshop: 'Se plătește în atelier',
    units: 'buc.',
    number: 'Număr',
    date: 'Data',
    reverses: 'Stornează',
    reversedBy: 'Stornată prin',
    replaces: 'Înlocuiește',
    until: 'Până la {day}',
    refunded: 'Suma restituită',
    refundedBy: 'Metoda',
    declaredAt: 'Primită la',
    romanianTime: 'ora României',
    name: 'Nume',
    order: 'Comanda',
    reason: 'Motiv',
    returnTo: 'Adresa de retur',
    refundBy: 'Rambursare până la',
    note: 'Mesajul magazinului',
    open: 'Vezi comanda',
    pay: 'Plătește comanda',
    track: 'Urmărește coletul',
    confirmIban: 'Confirmă IBAN-ul',
    unconfirmed: 'neconfirmat',
    giveIban: 'Completează IBAN-ul',
    withdraw: 'Retrageți-vă din contract aici',
    terms: 'Termeni și condiții',
    returns: 'Retur',
    warranty: 'Garanție',
  },
};
