import type { OrderTask } from '@rigshop/contracts/orders';

const en = {
  desk: {
    all: 'More',
    from: 'From',
    to: 'Until',
    down: {
      orders: 'The order service is not answering.',
      payments: 'The payment service is not answering.',
      documents: 'The document service is not answering.',
      catalog: 'The catalogue is not answering.',
    },
  },
  today: {
    title: 'Today',
    allDone: 'Nothing is waiting for you.',
    group: {
      money: 'Money',
      orders: 'Orders',
      workshop: 'Workshop',
      deadlines: 'Legal deadlines',
      shop: 'The shop',
    },
    task: {
      ...({
        confirm_payment: 'Reported payments to confirm',
        decide_money: 'Money that needs a decision',
        with_courier: 'Cash on delivery to collect',
        confirm_order: 'Cash-on-delivery orders to confirm',
        ship: 'Orders to ship',
        prepare: 'Pickups to prepare',
        fix_address: 'Addresses to put right',
        settle_return: 'Returns to settle',
        settle_claim: 'Warranty claims to settle',
        call_back: 'Customers to call for a time',
        work_on: 'Jobs on the bench',
      } satisfies Record<OrderTask, string>),
      credits: 'Bank credits to assign',
      bookings: 'Bookings due today',
      filings: 'Invoices to file in e-Factura',
      messages: 'Messages to answer',
      lowStock: 'Products low on stock',
      failedMails: 'E-mails that did not go',
      parkedEvents: 'Parked events',
    },
    lacks: {
      orders: 'Orders, jobs, returns and messages are missing here.',
      payments: 'Bank credits and the charts are missing here.',
      documents: 'Invoices to file and failed e-mails are missing here.',
      catalog: 'Low stock is missing here.',
    },
  },
  sales: {
    title: 'Sales',
    period: 'Period',
    periods: {
      today: 'Today',
      week: 'The last 7 days',
      days30: 'The last 30 days',
      month: 'This month',
      lastMonth: 'Last month',
      year: 'This year',
      months12: 'The last 12 months',
      custom: 'Other days',
    },
    badPeriod: 'Choose a period that runs forwards, for at most five years.',
    revenue: 'Net revenue',
    moved: '{{received}} received, {{refunded}} refunded. VAT is included.',
    orders: 'Paid orders',
    ordersText: 'Orders and jobs paid in full, less those refunded in full.',
    bestSellers: 'Best sellers',
    units: '× {{units}}',
    nothingSold: 'Nothing was sold in this period.',
    otherItems: 'Other products and services',
    unassigned: 'Delivery and part payments',
    asTable: 'Show the figures as a table',
  },
  overdue: {
    events: {
      what: 'Since {{since}}, payments and orders have not been passed on inside the shop.',
      advice:
        'Nothing is lost, but invoices and e-mails wait. Ask whoever looks after the server to check its disk and NATS.',
    },
    pdfs: {
      what: 'A document’s PDF has been waiting to be made since {{since}}.',
      advice: 'Its e-mail waits too. Ask whoever looks after the server to check Chromium and Redis.',
    },
    mails: {
      what: 'An e-mail has been waiting to be sent since {{since}}.',
      advice:
        'If it is among the e-mails that did not go, the cause is shown there. Otherwise, ask whoever looks after the server to check Redis and svc-documents.',
    },
    orders: {
      what: 'An unpaid order has been waiting for its reminder or its expiry since {{since}}.',
      advice: 'It still holds its stock. Ask whoever looks after the server to read the log of svc-orders.',
    },
    refunds: {
      what: 'A refund has been waiting for its provider since {{since}}.',
      advice: 'It is tried again by itself. Check the provider’s keys in the launch checklist.',
    },
  },
  problems: {
    title: 'What did not go through',
    mailsText:
      'A waiting e-mail is tried again by itself. For a refused one, first correct the address on its order.',
    noMails: 'No e-mail has failed.',
    contact_reply: 'Reply to a message',
    staff_link: 'Password link for staff',
    shop_contact_message: 'To the shop: new message',
    retry: 'Try again',
    dismiss: 'Give up',
    dismissed: 'The e-mail is off the list.',
    eventsText:
      'A service kept failing to apply these, so an order may lack a payment, an invoice or an e-mail.',
    noEvents: 'No event is parked.',
    moreEvents: 'More appear as these are dealt with.',
    lacks: 'Its parked events are missing here.',
    replayed: 'The event is applied.',
    failedAgain: 'It failed again. Show its error to whoever looks after the shop’s software.',
  },
};

const ro: typeof en = {
  desk: {
    all: 'Altele',
    from: 'De la',
    to: 'Până la',
    down: {
      orders: 'Serviciul de comenzi nu răspunde.',
      payments: 'Serviciul de plăți nu răspunde.',
      documents: 'Serviciul de documente nu răspunde.',
      catalog: 'Catalogul nu răspunde.',
    },
  },
  today: {
    title: 'Azi',
    allDone: 'Nu te așteaptă nimic de făcut.',
    group: {
      money: 'Bani',
      orders: 'Comenzi',
      workshop: 'Atelier',
      deadlines: 'Termene legale',
      shop: 'Magazin',
    },
    task: {
      confirm_payment: 'Plăți anunțate, de confirmat',
      decide_money: 'Bani care așteaptă o decizie',
      with_courier: 'Rambursuri de încasat',
      confirm_order: 'Comenzi cu ramburs de confirmat',
      ship: 'Comenzi de expediat',
      prepare: 'De pregătit pentru ridicare',
      fix_address: 'Adrese de lămurit',
      settle_return: 'Retururi de rezolvat',
      settle_claim: 'Garanții de rezolvat',
      call_back: 'Clienți de sunat pentru programare',
      work_on: 'Lucrări pe banc',
      credits: 'Încasări din extras de atribuit',
      bookings: 'Programări pentru azi',
      filings: 'Facturi de trimis în e-Factura',
      messages: 'Mesaje fără răspuns',
      lowStock: 'Produse cu stoc redus',
      failedMails: 'E-mailuri netrimise',
      parkedEvents: 'Evenimente blocate',
    },
    lacks: {
      orders: 'Lipsesc de aici comenzile, lucrările, retururile și mesajele.',
      payments: 'Lipsesc de aici încasările din extras și graficele.',
      documents: 'Lipsesc de aici facturile de trimis și e-mailurile netrimise.',
      catalog: 'Lipsesc de aici produsele cu stoc redus.',
    },
  },
  sales: {
    title: 'Vânzări',
    period: 'Perioadă',
    periods: {
      today: 'Azi',
      week: 'Ultimele 7 zile',
      days30: 'Ultimele 30 de zile',
      month: 'Luna aceasta',
      lastMonth: 'Luna trecută',
      year: 'Anul acesta',
      months12: 'Ultimele 12 luni',
      custom: 'Altă perioadă',
    },
    badPeriod: 'Alege o perioadă de cel mult cinci ani, cu începutul înaintea sfârșitului.',
    revenue: 'Încasări nete',
    moved: '{{received}} încasați, {{refunded}} restituiți. Sumele includ TVA.',
    orders: 'Comenzi plătite',
    ordersText: 'Comenzi și lucrări plătite integral, fără cele rambursate integral.',
    bestSellers: 'Cele mai vândute',
    units: '{{units}} buc.',
    nothingSold: 'Nu s-a vândut nimic în această perioadă.',
    otherItems: 'Alte produse și servicii',
    unassigned: 'Transport și plăți parțiale',
    asTable: 'Arată cifrele într-un tabel',
  },
  overdue: {
    events: {
      what: 'Din {{since}}, plățile și comenzile nu mai ajung de la un serviciu la altul.',
      advice:
        'Nu se pierde nimic, dar facturile și e-mailurile așteaptă. Roagă-l pe cel care se ocupă de server să verifice discul și NATS.',
    },
    pdfs: {
      what: 'Un document așteaptă din {{since}} să fie generat.',
      advice:
        'Așteaptă și e-mailul lui. Roagă-l pe cel care se ocupă de server să verifice Chromium și Redis.',
    },
    mails: {
      what: 'Un e-mail așteaptă din {{since}} să fie trimis.',
      advice:
        'Dacă apare la e-mailurile netrimise, găsești acolo cauza. Altfel, roagă-l pe cel care se ocupă de server să verifice Redis și svc-documents.',
    },
    orders: {
      what: 'O comandă neplătită așteaptă din {{since}} să primească un memento sau să expire.',
      advice:
        'Încă ține stocul rezervat. Roagă-l pe cel care se ocupă de server să citească jurnalul svc-orders.',
    },
    refunds: {
      what: 'O rambursare așteaptă din {{since}} să fie preluată de procesator.',
      advice: 'Este reîncercată automat. Verifică cheile procesatorului în lista de lansare.',
    },
  },
  problems: {
    title: 'Ce a rămas blocat',
    mailsText:
      'Un e-mail în așteptare este reîncercat automat. La unul refuzat, corectează întâi adresa din comandă.',
    noMails: 'Niciun e-mail nu a eșuat.',
    contact_reply: 'Răspuns la un mesaj',
    staff_link: 'Link de parolă pentru echipă',
    shop_contact_message: 'Către magazin: mesaj nou',
    retry: 'Reîncearcă',
    dismiss: 'Renunță',
    dismissed: 'E-mailul a fost scos din listă.',
    eventsText:
      'Un serviciu nu a reușit să le aplice, așa că unei comenzi îi poate lipsi o plată, o factură sau un e-mail.',
    noEvents: 'Niciun eveniment nu este blocat.',
    moreEvents: 'Următoarele apar pe măsură ce le rezolvi pe acestea.',
    lacks: 'Evenimentele lui blocate lipsesc de aici.',
    replayed: 'Evenimentul a fost aplicat.',
    failedAgain: 'A eșuat din nou. Arată-i eroarea celui care se ocupă de aplicație.',
  },
};

export const todayTexts = { ro, en };
