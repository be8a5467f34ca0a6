export const en = {
  down: {
    orders: 'The order service is not answering.',
    payments: 'The payment service is not answering.',
    documents: 'The document service is not answering.',
    catalog: 'The catalogue is not answering.',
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
    companies: {
      what: 'ANAF has not answered about a buyer’s CUI since {{since}}.',
      advice:
        'It is asked again by itself. Until then, an RO before the CUI is taken to mean that the buyer pays VAT.',
    },
  },
  problems: {
    title: 'What did not go through',
    mailsText:
      'A waiting e-mail is tried again by itself. For a refused one, first correct the address on its order.',
    noMails: 'No e-mail has failed.',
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

export const ro: typeof en = {
  down: {
    orders: 'Serviciul de comenzi nu răspunde.',
    payments: 'Serviciul de plăți nu răspunde.',
    documents: 'Serviciul de documente nu răspunde.',
    catalog: 'Catalogul nu răspunde.',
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
    companies: {
      what: 'Din {{since}}, ANAF nu răspunde la verificarea CUI-ului unui client.',
      advice:
        'Verificarea se reia automat. Până atunci, clientul cu RO în fața CUI-ului este socotit plătitor de TVA.',
    },
  },
  problems: {
    title: 'Ce a rămas blocat',
    mailsText:
      'Un e-mail în așteptare este reîncercat automat. La unul refuzat, corectează întâi adresa din comandă.',
    noMails: 'Niciun e-mail nu a eșuat.',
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
