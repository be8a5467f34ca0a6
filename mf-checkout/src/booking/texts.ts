const en = {
  booking: {
    title: 'Schedule a service',
    sending: 'Sending your booking…',
    lead: 'Leave us your details and choose a time, or let us call you to arrange one.',
    leadAfterOrder: 'Order #{{id}} is placed. Check your details and choose a time, or let us call you.',
    job: 'About the job',
    when: 'When (optional)',
    pcPrice: 'PC price (lei)',
    optionalPcPrice: 'PC price (lei, optional)',
    licenseKey: 'Licence key (optional)',
    licenseKeyHint: 'We store a licence key encrypted, never e-mail it, and erase it when the job closes.',
    notesExample: 'What needs doing, or what is wrong',
    withBilling: 'Give the details for the invoice now',
    from: 'Price, from',
    dueNow: 'To pay now',
    terms: 'We tell you the final price before the work begins, and you pay at the store once it is done.',
    submit: 'Schedule the service',
    alreadyBooked:
      'Your earlier attempt had gone through, and its confirmation is in your e-mail. Press again only if you want a second booking.',
    failed: 'Failed to schedule the service',
    unloaded: 'Failed to fetch service',
    missing: 'Service Not Found',
    missingText: 'We do not offer this service, or no longer do.',
    services: 'See all services',
    pending: 'Services to schedule',
    pendingText:
      'Your cart also held services. Scheduling one takes a moment, and your details are already filled in.',
    movingOn: 'In a moment we will take you on to schedule your service.',
    stay: 'Stay on this page',
    book: 'Schedule: {{name}}',
    next: 'Still to do',
    payProducts: 'Pay for order #{{id}}',
    number: 'Booking #{{id}}',
  },
};

const ro: typeof en = {
  booking: {
    title: 'Programează un serviciu',
    sending: 'Trimitem programarea…',
    lead: 'Lasă-ne datele tale și alege o oră. Dacă nu alegi, te sunăm ca să o stabilim.',
    leadAfterOrder:
      'Comanda #{{id}} este plasată. Verifică-ți datele și alege o oră. Dacă nu alegi, te sunăm noi.',
    job: 'Despre lucrare',
    when: 'Când (opțional)',
    pcPrice: 'Prețul PC-ului (lei)',
    optionalPcPrice: 'Prețul PC-ului (lei, opțional)',
    licenseKey: 'Cheie de licență (opțional)',
    licenseKeyHint:
      'Păstrăm cheia de licență criptată, nu o trimitem prin e-mail și o ștergem la încheierea lucrării.',
    notesExample: 'Ce este de făcut sau ce nu funcționează',
    withBilling: 'Completez acum datele pentru factură',
    from: 'Preț, de la',
    dueNow: 'De plată acum',
    terms: 'Îți spunem prețul final înainte să începem, iar plata o faci în magazin, la sfârșitul lucrării.',
    submit: 'Programează serviciul',
    alreadyBooked:
      'Încercarea anterioară a reușit, iar confirmarea este pe e-mail. Apasă din nou doar dacă vrei încă o programare.',
    failed: 'Programarea nu a fost făcută',
    unloaded: 'Nu am putut încărca serviciul',
    missing: 'Serviciul nu a fost găsit',
    missingText: 'Nu oferim acest serviciu sau nu îl mai oferim.',
    services: 'Vezi toate serviciile',
    pending: 'Servicii de programat',
    pendingText:
      'Aveai în coș și servicii. Programarea durează o clipă, iar datele tale sunt deja completate.',
    movingOn: 'În câteva clipe te ducem la programarea serviciului.',
    stay: 'Rămân pe această pagină',
    book: 'Programează: {{name}}',
    next: 'Ce mai ai de făcut',
    payProducts: 'Plătește comanda #{{id}}',
    number: 'Programarea #{{id}}',
  },
};

export const bookingTexts = { ro, en };
