export const en = {
  books: {
    title: 'Accounting',
    month: 'Month',
    forAccountant: 'A month for the accountant',
    notOver: 'This month is not over, so its files will still change.',
    download: 'Download the month',
    holds:
      "One ZIP: the files for SAGA, the VAT summary, the ledger, each invoice as PDF and XML, and ANAF's sealed archives. Start with CITESTE.txt.",
    invoices: 'Invoices (ZIP)',
    ledger: 'Receipts, refunds and costs (CSV)',
    documents: 'Documents',
    columns: { rate: 'Rate', net: 'Base', vat: 'VAT', total: 'Total' },
    treatments: {
      fiscal_receipt: 'With a fiscal receipt',
      reverse_charge: 'Reverse charge',
      exempt: 'Exempt or outside VAT',
    },
    sales: {
      title: 'Sales by VAT rate',
      vat: 'VAT invoiced',
      none: 'No invoice was issued in this month.',
      hint: 'In lei, by the day of issue, less credit notes. Counter sales with no invoice are only in the Z reports.',
    },
    purchases: {
      title: 'Purchases by VAT rate',
      vat: 'VAT charged by suppliers',
      none: 'No invoice dated in this month has come through e-Factura.',
      hint: 'Only what came through e-Factura. The accountant decides what is deductible.',
    },
    receipts: {
      title: 'Receipts, less refunds',
      accounts: { '5121': 'Bank', '5125': 'In transit: cards and couriers', '5311': 'Cash' },
      onFiscalReceipts: 'With a fiscal receipt, booked from the Z reports',
      unmatched: 'Tied to no invoice: {{amount}}. CITESTE.txt names the orders.',
    },
  },
};

export const ro: typeof en = {
  books: {
    title: 'Contabilitate',
    month: 'Luna',
    forAccountant: 'O lună pentru contabil',
    notOver: 'Luna nu s-a încheiat, așa că fișierele ei se mai schimbă.',
    download: 'Descarcă luna',
    holds:
      'O singură arhivă: fișierele pentru SAGA, centralizatorul de TVA, încasările, fiecare factură ca PDF și XML și arhivele sigilate de ANAF. Începe cu CITESTE.txt.',
    invoices: 'Facturi (ZIP)',
    ledger: 'Încasări, rambursări și costuri (CSV)',
    documents: 'Documente',
    columns: { rate: 'Cota', net: 'Bază', vat: 'TVA', total: 'Total' },
    treatments: {
      fiscal_receipt: 'Cu bon fiscal',
      reverse_charge: 'Taxare inversă',
      exempt: 'Scutit sau neimpozabil',
    },
    sales: {
      title: 'Vânzări pe cote de TVA',
      vat: 'TVA facturată',
      none: 'Nu s-a emis nicio factură în această lună.',
      hint: 'În lei, după data emiterii, cu stornourile scăzute. Vânzările din magazin fără factură sunt doar în rapoartele Z.',
    },
    purchases: {
      title: 'Cumpărări pe cote de TVA',
      vat: 'TVA facturată de furnizori',
      none: 'Nu a sosit prin e-Factura nicio factură din această lună.',
      hint: 'Doar ce a sosit prin e-Factura. Contabilul stabilește ce este deductibil.',
    },
    receipts: {
      title: 'Încasări, minus rambursări',
      accounts: { '5121': 'Bancă', '5125': 'În curs de decontare: carduri și curieri', '5311': 'Casă' },
      onFiscalReceipts: 'Cu bon fiscal, înregistrate din rapoartele Z',
      unmatched: 'Fără legătură cu o factură: {{amount}}. Comenzile sunt în CITESTE.txt.',
    },
  },
};
