import { defineTexts } from '@rigshop/service-kit/texts';

/** The words of the parts that mails share. A mail's own are in its template. */
export const mailTexts = defineTexts({
  en: {
    greeting: 'Hello {{name}},',
    plainGreeting: 'Hello,',
    reversed: {
      wholly: {
        subject: 'Invoice {{number}} for order #{{id}}, since reversed',
        lead: 'The attached invoice has been reversed and no longer stands. Keep it only together with its credit note.',
      },
      partly: {
        subject: 'Invoice {{number}} for order #{{id}}, since partly reversed',
        lead: 'Part of the attached invoice has been reversed. Keep it together with its credit note.',
      },
    },
    parcel: {
      subject: 'A parcel of order #{{id}} is on its way',
      packed:
        'Your parcel is packed, and the courier is coming for it. Its tracking starts when it is collected.',
      moreFollows:
        'It holds the items below. The rest of your order follows in another parcel, and we will write again.',
      nothingFollows: 'It holds the items below. All of your order has now been shipped.',
      leaveInLocker: 'Take the parcel to any {{name}}, and type the code below to open a drawer.',
      takeToCourier:
        'Take it to any {{name}} counter, or call them to collect it, with the tracking number below. Its label is on the order’s page.',
      handToCourier:
        "The courier will call you and collect it. If you can, print its label from the order's page; otherwise write the tracking number on the box.",
    },
    moreCovered:
      'The attached certificate now lists the items of your latest parcel too, and replaces the earlier one.',
    newSerials: {
      subject: 'Updated warranty certificate for order #{{id}}',
      lead: 'We have recorded the serial numbers of your items. The attached certificate lists them, and replaces the earlier one.',
    },
    advance: {
      subject: 'Advance invoice {{number}} for order #{{id}}',
      invoice: 'The invoice for your advance is attached. The final invoice will deduct it from the price.',
      asked: 'To go ahead with your order, we ask for an advance of {{amount}}. You pay the rest later.',
      arrivedSubject: 'We have received the advance for order #{{id}}',
      arrived: 'Your advance has arrived. Thank you. Below is what is left to pay.',
    },
    reduced:
      'We have taken {{amount}} off the price of your order, and are sending that back. There is nothing to return.',
    refundDelay: 'The money can take a few working days to show in an account.',
    exchanged: {
      subject: 'Exchange from order #{{id}}',
      lead: 'We have put {{amount}} of what you paid towards your new order, #{{toOrder}}.',
      rest: 'We are returning the other {{amount}} to you.',
    },
    repriced: {
      withoutVat: 'Reverse charge applies to it, so the new total is {{total}}.',
      withVat: 'Reverse charge does not apply to it, so the new total, with VAT, is {{total}}.',
      surplus: 'We will return what you paid above that.',
    },
    onTerms: 'You need not pay first: the invoice is due {{days}} after the order leaves us.',
    howToPay: {
      transfer:
        'Please pay by bank transfer, with the details below. A transfer takes 1-2 business days to be confirmed.',
      online: "If you have not paid yet, you can pay, or choose another way to pay, on the order's page.",
      onlineRest: "You can pay the rest on the order's page.",
      courier: 'You pay the courier on delivery.',
      locker: 'You pay by card at the locker, when you collect the parcel.',
      counter: 'You pay at the counter, in cash or by card.',
      counterByCard: 'You pay at the counter, by card: the total is above the legal limit for cash.',
    },
    expires: 'If it is still unpaid after the time below, the order is cancelled by itself.',
    goodsDue:
      'We are bringing these from our supplier, and expect them here by {{day}}: {{goods}}. The order is handed over after that.',
    goodsFromPayment: 'The time runs from your payment, or from our confirmation, so the day can move.',
    goodsAwaited: 'We are waiting for these from our supplier: {{goods}}.',
    pendingServices:
      "Services are booked separately: finish the booking on the order's page, if you have not yet.",
    needsBillingAddress: "To get your invoice, add a billing address on the order's page.",
    moneyBack: 'We hold {{amount}} of yours for this order, and will write again when it is refunded.',
    giveIban: "We refund by bank transfer, so please give us your IBAN on the order's page.",
    confirmIban:
      "We send money only to an account that you have confirmed. Please check the IBAN on the order's page, and confirm it. If you did not declare this withdrawal, reply to this message.",
    afterWithdrawal: {
      unpaid:
        'Please do not pay for this order: we will cancel it. If you still want some of its products, order them again.',
      lowered:
        'We have taken these items off the order. Another message has what is left of it, and its new total.',
      sendBack:
        'Please send or bring the items back within 14 days. We may wait for them before we refund you.',
      notLeft: 'There is nothing to send back. Whatever you have paid for these items will be refunded.',
      late: 'It seems to fall outside the right of return. We will look into it and write to you, so please send nothing yet.',
    },
    withdrawalRight: {
      product:
        'You may withdraw from this contract, without giving a reason, within {{days}} of receiving the goods; the first 14 days are your right by law. Use the link below, or reply to this message. We refund within 14 days, and may wait for the goods. Goods carry the two-year legal guarantee.',
      service:
        'You may withdraw from this booking, without giving a reason, within 14 days, unless the work has been completed at your request. Use the link below, or reply to this message.',
    },
    days_one: '{{count}} day',
    days_other: '{{count}} days',
    label: {
      holder: 'Account name',
      bank: 'Bank',
      reference: 'Reference',
      received: 'Received',
      due: 'To pay',
      payBy: 'Pay by',
      dueOn: 'Due date',
      offDebt: 'Taken off what you owed',
      address: 'Delivery to',
      pickup: 'Pickup from',
      workshop: 'Workshop',
      weekdays: 'Monday to Friday',
      saturday: 'Saturday',
      sunday: 'Sunday',
      courier: 'Courier',
      tracking: 'Tracking number',
      delivery: 'Delivery',
      express: 'Express delivery',
      free: 'Free',
      coupon: 'Coupon',
      reduction: 'Price reduction',
      advance: 'Advance to pay now',
      rest: 'To pay later',
      reverseCharge: 'VAT under reverse charge',
      atWorkshop: 'Paid at the workshop',
      units: 'pcs',
      number: 'Number',
      date: 'Date',
      reverses: 'Reverses',
      reversedBy: 'Reversed by',
      replaces: 'Replaces',
      until: 'Until {{day}}',
      refunded: 'Refunded',
      refundedBy: 'Sent by',
      declaredAt: 'Received on',
      romanianTime: 'Romanian time',
      name: 'Name',
      order: 'Order',
      reason: 'Reason',
      returnTo: 'Return to',
      refundBy: 'Refund by',
      note: 'From the shop',
      open: 'View the order',
      pay: 'Pay for the order',
      track: 'Track the parcel',
      lockerCode: 'Locker code',
      confirmIban: 'Confirm your IBAN',
      unconfirmed: 'not confirmed',
      giveIban: 'Give your IBAN',
      withdraw: 'Withdraw from the contract here',
      terms: 'Terms and conditions',
      returns: 'Returns',
      warranty: 'Warranty',
    },
  },
  ro: {
    greeting: 'Bună, {{name}}!',
    plainGreeting: 'Bună!',
    reversed: {
      wholly: {
        subject: 'Factura {{number}} pentru comanda #{{id}}, stornată între timp',
        lead: 'Factura atașată a fost stornată și nu mai este valabilă. Păstreaz-o doar împreună cu factura storno.',
      },
      partly: {
        subject: 'Factura {{number}} pentru comanda #{{id}}, stornată parțial între timp',
        lead: 'O parte din factura atașată a fost stornată. Păstreaz-o împreună cu factura storno.',
      },
    },
    parcel: {
      subject: 'Un colet din comanda #{{id}} a fost expediat',
      packed:
        'Coletul tău este ambalat, iar curierul urmează să îl preia de la noi. Îl poți urmări de atunci.',
      moreFollows:
        'Conține produsele de mai jos. Restul comenzii urmează în alt colet și îți scriem din nou.',
      nothingFollows: 'Conține produsele de mai jos. Toată comanda ta a fost acum expediată.',
      leaveInLocker: 'Du coletul la orice {{name}} și tastează codul de mai jos ca să deschizi un sertar.',
      takeToCourier:
        'Du-l la orice sediu {{name}} sau sună-i să îl ridice, cu numărul AWB de mai jos. Eticheta este în pagina comenzii.',
      handToCourier:
        'Curierul te sună și vine să îl ridice. Dacă poți, tipărește eticheta din pagina comenzii; altfel, scrie numărul AWB pe cutie.',
    },
    moreCovered:
      'Certificatul atașat cuprinde acum și produsele din ultimul colet și îl înlocuiește pe cel anterior.',
    newSerials: {
      subject: 'Certificatul de garanție actualizat pentru comanda #{{id}}',
      lead: 'Am înregistrat seriile produselor tale. Certificatul atașat le cuprinde și îl înlocuiește pe cel anterior.',
    },
    advance: {
      subject: 'Factura de avans {{number}} pentru comanda #{{id}}',
      invoice: 'Găsești atașată factura de avans. În factura finală, avansul se scade din preț.',
      asked:
        'Ca să pregătim comanda, te rugăm să plătești un avans de {{amount}}. Restul îl plătești mai târziu.',
      arrivedSubject: 'Am primit avansul pentru comanda #{{id}}',
      arrived: 'Avansul a ajuns la noi. Îți mulțumim! Mai jos vezi cât a rămas de plătit.',
    },
    reduced:
      'Am redus prețul comenzii tale cu {{amount}} și îți restituim diferența. Nu ai nimic de returnat.',
    refundDelay: 'Pot trece câteva zile lucrătoare până apar banii în cont.',
    exchanged: {
      subject: 'Schimb din comanda #{{id}}',
      lead: 'Am trecut {{amount}} din ce ai plătit în contul noii tale comenzi, #{{toOrder}}.',
      rest: 'Diferența de {{amount}} ți-o restituim.',
    },
    repriced: {
      withoutVat: 'Se aplică taxarea inversă, așa că noul total este {{total}}.',
      withVat: 'Nu se aplică taxarea inversă, așa că noul total, cu TVA, este {{total}}.',
      surplus: 'Îți restituim ce ai plătit în plus.',
    },
    onTerms:
      'Nu trebuie să plătești înainte: factura este scadentă la {{days}} după ce comanda pleacă de la noi.',
    howToPay: {
      transfer:
        'Te rugăm să plătești prin transfer bancar, cu datele de mai jos. Confirmăm transferul în 1-2 zile lucrătoare.',
      online: 'Dacă nu ai plătit încă, poți plăti sau alege altă metodă din pagina comenzii.',
      onlineRest: 'Poți plăti restul din pagina comenzii.',
      courier: 'Plătești ramburs, la curier.',
      locker: 'Plătești cu cardul la locker, când ridici coletul.',
      counter: 'Plătești în magazin, cu numerar sau cu cardul.',
      counterByCard: 'Plătești în magazin, cu cardul: totalul depășește plafonul legal pentru numerar.',
    },
    expires: 'Dacă rămâne neplătită după termenul de mai jos, comanda se anulează automat.',
    goodsDue:
      'Aducem de la furnizor, cu sosire estimată la noi până pe {{day}}: {{goods}}. Predăm comanda după aceea.',
    goodsFromPayment: 'Termenul curge de la plată sau de la confirmarea comenzii, așa că se poate muta.',
    goodsAwaited: 'Așteptăm de la furnizor: {{goods}}.',
    pendingServices:
      'Serviciile se programează separat: dacă nu ai făcut-o deja, finalizează programarea din pagina comenzii.',
    needsBillingAddress: 'Ca să primești factura, adaugă adresa de facturare în pagina comenzii.',
    moneyBack:
      'Urmează să îți restituim {{amount}} pentru această comandă. Îți scriem din nou când trimitem banii.',
    giveIban: 'Restituim banii prin transfer bancar, așa că te rugăm să ne lași IBAN-ul în pagina comenzii.',
    confirmIban:
      'Trimitem banii doar într-un cont confirmat de tine. Te rugăm să verifici IBAN-ul în pagina comenzii și să îl confirmi. Dacă nu tu ai declarat această retragere, răspunde la acest mesaj.',
    afterWithdrawal: {
      unpaid:
        'Te rugăm să nu plătești această comandă: o vom anula. Dacă mai vrei o parte din produse, comandă-le din nou.',
      lowered:
        'Am scos aceste articole din comandă. Într-un alt mesaj găsești ce a rămas din ea și noul total.',
      sendBack:
        'Te rugăm să trimiți sau să aduci produsele în cel mult 14 zile. Putem amâna rambursarea până le primim.',
      notLeft: 'Nu ai nimic de trimis înapoi. Dacă ai plătit pentru aceste articole, îți restituim banii.',
      late: 'Cererea pare să fie în afara dreptului de retur. O analizăm și îți scriem, așa că nu trimite nimic deocamdată.',
    },
    withdrawalRight: {
      product:
        'Te poți retrage din contract, fără să dai un motiv, în {{days}} de la primirea produselor; primele 14 zile sunt dreptul tău legal. Folosește linkul de mai jos sau răspunde la acest mesaj. Restituim banii în 14 zile și putem aștepta întâi produsele. Produsele au garanția legală de doi ani.',
      service:
        'Te poți retrage din această programare, fără să dai un motiv, în 14 zile, dacă lucrarea nu a fost deja încheiată la cererea ta. Folosește linkul de mai jos sau răspunde la acest mesaj.',
    },
    days_one: '{{count}} zi',
    days_few: '{{count}} zile',
    days_other: '{{count}} de zile',
    label: {
      holder: 'Beneficiar',
      bank: 'Banca',
      reference: 'Detalii plată',
      received: 'Am primit',
      due: 'De plată',
      payBy: 'Termen de plată',
      dueOn: 'Scadență',
      offDebt: 'Scăzut din datorie',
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
      reverseCharge: 'TVA cu taxare inversă',
      atWorkshop: 'Se plătește în atelier',
      units: 'buc.',
      number: 'Număr',
      date: 'Data',
      reverses: 'Stornează',
      reversedBy: 'Stornată prin',
      replaces: 'Înlocuiește',
      until: 'Până la {{day}}',
      refunded: 'Suma restituită',
      refundedBy: 'Metoda',
      reduction: 'Reducere de preț',
      advance: 'Avans de plătit acum',
      rest: 'De plătit mai târziu',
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
      lockerCode: 'Cod pentru locker',
      confirmIban: 'Confirmă IBAN-ul',
      unconfirmed: 'neconfirmat',
      giveIban: 'Completează IBAN-ul',
      withdraw: 'Retrageți-vă din contract aici',
      terms: 'Termeni și condiții',
      returns: 'Retur',
      warranty: 'Garanție',
    },
  },
});
