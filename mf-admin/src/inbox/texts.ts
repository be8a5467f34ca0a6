export const en = {
  inbox: {
    title: 'Demo inbox',
    lead: 'A demo shop sends no real e-mail. Everything that it would send arrives here.',
    search: 'Filter by recipient',
    none: 'No mail yet',
    noneText: 'Place an order, and its confirmation arrives here.',
    absent: 'This shop has no demo inbox',
    absentText: 'It sends its mail through a real server.',
  },
};

export const ro: typeof en = {
  inbox: {
    title: 'Căsuța de e-mail demo',
    lead: 'Magazinul demo nu trimite e-mailuri reale. Tot ce ar trimite ajunge aici.',
    search: 'Filtrează după destinatar',
    none: 'Niciun e-mail deocamdată',
    noneText: 'Plasează o comandă, iar confirmarea ei ajunge aici.',
    absent: 'Acest magazin nu are căsuță demo',
    absentText: 'Își trimite e-mailurile printr-un server real.',
  },
};
