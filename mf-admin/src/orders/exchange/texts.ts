import { defineTexts } from '@rigshop/ui/define-texts';

export const useExchangeText = defineTexts({
  en: {
    title: 'Exchange from order #{{id}}',
    lead: 'What comes back pays towards a new order, and only the difference changes hands.',
    nothing: 'This order has nothing left that was paid for and can come back.',
    comesBack: 'What comes back',
    instead: 'What the customer takes instead',
    difference: 'The difference',
    credit: 'Paid for what comes back',
    offDebt: 'Off the debt of the first order',
    owed: 'The customer pays',
    goesBack: 'Goes back',
    youSend: 'Give or send {{amount}} to the customer yourself. The shop only records it.',
    pickUnits: 'Choose what comes back.',
    follows:
      'The first invoice gets a credit note, and the new order its own invoice. What comes back goes on sale once you have inspected it.',
    halfDone:
      'The new order, #{{id}}, is entered, and nothing is paid towards it yet. Confirm again, or cancel it.',
    openNew: 'Open it',
    submit: 'Confirm the exchange',
    done: 'The exchange is recorded. This is the new order.',
  },
  ro: {
    title: 'Schimb din comanda #{{id}}',
    lead: 'Valoarea produselor aduse înapoi trece într-o comandă nouă și se achită doar diferența.',
    nothing: 'În această comandă nu a mai rămas nimic plătit care să poată fi adus înapoi.',
    comesBack: 'Ce se aduce înapoi',
    instead: 'Ce ia clientul în schimb',
    difference: 'Diferența',
    credit: 'Plătit pentru ce se aduce înapoi',
    offDebt: 'Se scade din datoria primei comenzi',
    owed: 'Clientul plătește',
    goesBack: 'De restituit',
    youSend: 'Dă-i sau trimite-i tu clientului {{amount}}. Magazinul doar înregistrează suma.',
    pickUnits: 'Alege ce se aduce înapoi.',
    follows:
      'Prima factură se stornează pentru aceste produse, iar comanda nouă are factura ei. Produsele aduse revin la vânzare după ce le verifici.',
    halfDone:
      'Comanda nouă, #{{id}}, este înregistrată, dar nu s-a achitat încă nimic din ea. Confirmă din nou sau anuleaz-o.',
    openNew: 'Deschide-o',
    submit: 'Confirmă schimbul',
    done: 'Schimbul a fost înregistrat. Aceasta este comanda nouă.',
  },
});
