import { defineTexts } from '@rigshop/ui/define-texts';

export const useInvoiceText = defineTexts({
  en: {
    invoice: 'Invoice',
    open: 'See the invoice',
    saved: 'Saved',
    newSupplier: 'A new supplier. It is added from the invoice with its first goods.',
    corrects: 'It corrects {{numbers}}.',
    notice: {
      setAside: 'This invoice is set aside, and brings no goods into stock.',
      earlier: 'This invoice is an old one. Check that its goods are not in stock already.',
      done: 'Nothing on this invoice is left to receive.',
      closed: 'This invoice is closed, and awaits no more goods.',
      resent:
        'The supplier has since sent this invoice with other lines. The first copy is the one shown here.',
      needsRate:
        'It is in {{currency}} and gives no exchange rate. Its goods can be received, and get their cost when the owner gives the rate.',
    },
    group: {
      unmatched: {
        title: 'Lines to match',
        text: 'Say once what each is. This supplier’s next invoices will know.',
      },
      credits: {
        title: 'Negative lines',
        text: 'Say whether goods went back, or their price fell. Match a discount on this invoice’s own goods instead.',
      },
      matched: {
        title: 'The invoice’s lines',
        text: 'As the supplier wrote them, and what each is to the shop.',
      },
    },
    kinds: {
      product: 'A product',
      charge: 'Freight or a discount, spread over the goods',
      green_stamp: 'The green stamp, added to the goods’ cost',
      not_stock: 'Not for stock',
    },
    pack: 'packs of {{packSize}}',
    match: {
      label: 'Match',
      change: 'Change',
      kind: 'This line is',
      another: 'Another product',
      packSize: 'Pieces in one unit of the invoice, if it comes in packs',
      text: 'This is remembered for the supplier’s next invoices.',
      submit: 'Save the match',
    },
    create: {
      label: 'Make it a new product',
      name: 'Name in the shop',
      price: 'Selling price with VAT, in lei',
      needsSerial: 'Tracked by serial',
      text: 'It starts as a draft, with the line’s barcode. Publish it from its page.',
      submit: 'Add the product',
      done: 'The product was added',
    },
    outcomes: {
      returned: 'The goods went back, and leave the stock',
      reduction: 'A reduction, which lowers the goods’ cost',
      none: 'No effect, as for goods that never came',
    },
    settle: {
      label: 'Settle',
      outcome: 'What happened',
      choose: 'Choose',
      receipt: 'The receipt of those goods',
      corrected: 'That of the corrected invoice, or the latest',
      serials: 'Serials that went back, one to a line',
      unmatched: 'Match this line to its product first.',
      done: 'The line was settled',
    },
    link: {
      title: 'Did these goods come already?',
      text: 'These receipts from the supplier have the same goods and no invoice. If one is this delivery, link it, and do not count it again.',
      label: 'Link to this invoice',
      confirm: 'The goods on {{number}} take this invoice’s costs. No stock moves.',
    },
    rate: { label: 'Set the exchange rate', field: 'Lei for 1 {{currency}}' },
    setAside: {
      label: 'Set aside',
      text: 'For rent, services, or goods that are in stock already. The invoice stays in the books.',
      always: 'Do the same with every invoice from {{supplier}}',
    },
    close: {
      label: 'Await no more',
      text: 'What has not come is no longer awaited. Ask the supplier for a credit note.',
    },
    reopen: 'Reopen',
  },
  ro: {
    invoice: 'Factura',
    open: 'Vezi factura',
    saved: 'Am salvat',
    newSupplier: 'Furnizor nou. Se adaugă din factură, la prima recepție.',
    corrects: 'Corectează {{numbers}}.',
    notice: {
      setAside: 'Factura este pusă deoparte și nu aduce marfă în stoc.',
      earlier: 'Este o factură mai veche. Verifică dacă marfa nu este deja în stoc.',
      done: 'Pe această factură nu mai este nimic de recepționat.',
      closed: 'Factura este închisă și nu mai așteaptă marfă.',
      resent: 'Furnizorul a retrimis între timp factura, cu alte poziții. Aici apare primul exemplar.',
      needsRate:
        'Este în {{currency}} și nu are curs valutar. Marfa se poate recepționa, iar costul se completează când proprietarul introduce cursul.',
    },
    group: {
      unmatched: {
        title: 'Poziții de asociat',
        text: 'Spune o singură dată ce este fiecare. La următoarele facturi ale furnizorului se asociază singure.',
      },
      credits: {
        title: 'Poziții cu minus',
        text: 'Spune dacă marfa a fost returnată sau i-a scăzut prețul. Un discount la marfa de pe aceeași factură doar se asociază.',
      },
      matched: {
        title: 'Pozițiile facturii',
        text: 'Cum le-a scris furnizorul și ce înseamnă fiecare pentru magazin.',
      },
    },
    kinds: {
      product: 'Un produs',
      charge: 'Transport sau discount, repartizat pe marfă',
      green_stamp: 'Timbru verde, inclus în costul mărfii',
      not_stock: 'Nu intră în stoc',
    },
    pack: 'bax de {{packSize}}',
    match: {
      label: 'Asociază',
      change: 'Schimbă',
      kind: 'Această poziție este',
      another: 'Alt produs',
      packSize: 'Bucăți într-o unitate de pe factură, dacă vine la bax',
      text: 'Asocierea se păstrează pentru următoarele facturi ale furnizorului.',
      submit: 'Salvează asocierea',
    },
    create: {
      label: 'Creează un produs nou',
      name: 'Numele din magazin',
      price: 'Preț de vânzare cu TVA, în lei',
      needsSerial: 'Urmărit după serie',
      text: 'Începe ca ciornă, cu codul de bare de pe factură. Îl publici din pagina lui.',
      submit: 'Adaugă produsul',
      done: 'Produsul a fost adăugat',
    },
    outcomes: {
      returned: 'Marfa a fost returnată și iese din stoc',
      reduction: 'Reducere, care scade costul mărfii',
      none: 'Fără efect, ca la marfa care nu a venit',
    },
    settle: {
      label: 'Operează',
      outcome: 'Ce s-a întâmplat',
      choose: 'Alege',
      receipt: 'Recepția acelei mărfi',
      corrected: 'Cea a facturii corectate sau ultima',
      serials: 'Seriile returnate, câte una pe rând',
      unmatched: 'Asociază întâi poziția cu produsul ei.',
      done: 'Poziția a fost operată',
    },
    link: {
      title: 'Marfa a venit deja?',
      text: 'Aceste recepții de la furnizor au aceeași marfă și nu au factură. Dacă una este chiar această livrare, leag-o de factură și nu o număra din nou.',
      label: 'Leagă de această factură',
      confirm: 'Marfa de pe {{number}} preia costurile din această factură. Stocul nu se schimbă.',
    },
    rate: { label: 'Introdu cursul valutar', field: 'Lei pentru 1 {{currency}}' },
    setAside: {
      label: 'Pune deoparte',
      text: 'Pentru chirie, servicii sau marfă care este deja în stoc. Factura rămâne în contabilitate.',
      always: 'Fă la fel cu toate facturile de la {{supplier}}',
    },
    close: {
      label: 'Nu mai aștepta restul',
      text: 'Ce nu a venit nu mai este așteptat. Cere-i furnizorului o factură storno.',
    },
    reopen: 'Redeschide',
  },
} as const);
