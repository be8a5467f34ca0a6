/** The law prescribes the words of `entry` and `confirm`. */
export const en = {
  withdrawal: {
    entry: 'Withdraw from contract here',
    confirm: 'Confirm withdrawal',
    title: 'Withdrawal from the contract',
    lead_other:
      'You have {{count}} days from delivery to change your mind, and you need give no reason. You can also withdraw before the order leaves.',
    identify: 'Step 1 of 2: your order',
    orderNumber: 'Order number',
    email: 'E-mail used for the order',
    noMatch: "Order not found or email doesn't match",
    review: 'Step 2 of 2: check and confirm',
    declaration: 'I, {{name}}, hereby withdraw from the contract of order #{{id}}, for the following:',
    units: 'Units',
    pickOne: 'Choose at least one unit.',
    lowersIt:
      'The rest of the order goes on, and we will send you its new total. A coupon or free delivery that needs a larger order no longer applies.',
    cancelsAll:
      'This order is not paid yet, so we will cancel all of it. You can then order again what you still want.',
    iban: 'IBAN for the refund',
    ibanHint:
      'This order is refunded by bank transfer. You can also give the IBAN later, on the order’s page.',
    reason: 'Reason (optional)',
    willMail: 'We will send the acknowledgement to {{email}}.',
    back: 'Back',
    alreadyDeclared: 'Your earlier attempt had gone through. Its acknowledgement is in your e-mail.',
    nothingLeft:
      'Nothing in order #{{id}} is left to withdraw from: it has ended, or your withdrawal is already recorded.',
    policy: 'Read the return policy',
    received: 'We have received your withdrawal',
    mailed: 'The acknowledgement, with all of the details below, is on its way to {{email}}.',
    late: 'The return period seems to have ended. We will look at your request and write to you.',
    sendBack:
      'Send or bring the goods within 14 days, to: {{address}}. We may hold the refund until they reach us.',
    nothingToSend: 'You have nothing to send back. We will return whatever you have paid for it.',
    useAwb:
      'We pay for the return: use the AWB or the locker code below. We may hold the refund until the goods reach us.',
    lowered: 'We have taken these items off the order. Its page has the new total.',
    doNotPay: 'Please do not pay for this order: we will cancel it.',
    yours: 'Your return',
    needsIban: 'We need an IBAN to send your money back.',
    confirmFromMail:
      'Your withdrawal already counts. So that nobody else can take your money, confirm the IBAN from the link in our e-mail.',
    confirmHere: 'Confirm the IBAN, so that we can send your money back.',
    checkIban: 'Your money goes to this account. If it is not yours, replace it and write to us.',
    confirmIban: 'Confirm the IBAN',
    giveIban: 'Give the IBAN',
    changeIban: 'Change the IBAN',
    saveIban: 'Save the IBAN',
    ibanSaved: 'The IBAN is saved.',
  },
};

export const ro: { withdrawal: typeof en.withdrawal & { lead_few: string } } = {
  withdrawal: {
    entry: 'Retrageți-vă din contract aici',
    confirm: 'Confirmați retragerea',
    title: 'Retragerea din contract',
    lead_few:
      'Ai {{count}} zile de la livrare ca să te răzgândești, fără să ne spui de ce. Te poți retrage și înainte să plece comanda.',
    lead_other:
      'Ai {{count}} de zile de la livrare ca să te răzgândești, fără să ne spui de ce. Te poți retrage și înainte să plece comanda.',
    identify: 'Pasul 1 din 2: comanda ta',
    orderNumber: 'Numărul comenzii',
    email: 'E-mailul folosit la comandă',
    noMatch: 'Comanda nu a fost găsită sau e-mailul nu se potrivește',
    review: 'Pasul 2 din 2: verifică și confirmă',
    declaration: 'Eu, {{name}}, vă informez că mă retrag din contractul aferent comenzii #{{id}}, pentru:',
    units: 'Bucăți',
    pickOne: 'Alege cel puțin o bucată.',
    lowersIt:
      'Restul comenzii merge mai departe și îți trimitem noul total. Cuponul sau livrarea gratuită care cer o comandă mai mare nu se mai aplică.',
    cancelsAll:
      'Comanda nu este încă plătită, așa că o vom anula în întregime. Produsele pe care le mai vrei le poți comanda din nou.',
    iban: 'IBAN pentru rambursare',
    ibanHint:
      'Rambursăm această comandă prin transfer bancar. Poți da IBAN-ul și mai târziu, în pagina comenzii.',
    reason: 'Motiv (opțional)',
    willMail: 'Trimitem confirmarea de primire la {{email}}.',
    back: 'Înapoi',
    alreadyDeclared: 'Încercarea anterioară a reușit. Confirmarea de primire este pe e-mail.',
    nothingLeft:
      'În comanda #{{id}} nu a mai rămas nimic de returnat: s-a încheiat sau retragerea ta este deja înregistrată.',
    policy: 'Citește politica de retur',
    received: 'Am primit retragerea ta',
    mailed: 'Confirmarea de primire, cu toate datele de mai jos, este în drum spre {{email}}.',
    late: 'Perioada de retur pare să se fi încheiat. Îți analizăm cererea și îți scriem.',
    sendBack:
      'Trimite sau adu produsele în 14 zile, la: {{address}}. Putem amâna rambursarea până ajung la noi.',
    nothingToSend:
      'Nu ai nimic de trimis înapoi. Dacă ai plătit pentru aceste articole, îți restituim banii.',
    useAwb:
      'Transportul îl plătim noi: folosește AWB-ul sau codul pentru locker de mai jos. Putem amâna rambursarea până ajung produsele la noi.',
    lowered: 'Am scos aceste articole din comandă. Găsești noul total în pagina ei.',
    doNotPay: 'Te rugăm să nu plătești această comandă: o vom anula.',
    yours: 'Returul tău',
    needsIban: 'Avem nevoie de un IBAN ca să îți trimitem banii înapoi.',
    confirmFromMail:
      'Retragerea ta este deja valabilă. Ca banii să nu ajungă la altcineva, confirmă IBAN-ul din linkul primit pe e-mail.',
    confirmHere: 'Confirmă IBAN-ul, ca să îți putem trimite banii înapoi.',
    checkIban: 'Banii ajung în acest cont. Dacă nu este al tău, înlocuiește-l și scrie-ne.',
    confirmIban: 'Confirmă IBAN-ul',
    giveIban: 'Adaugă IBAN-ul',
    changeIban: 'Schimbă IBAN-ul',
    saveIban: 'Salvează IBAN-ul',
    ibanSaved: 'Am salvat IBAN-ul.',
  },
};
