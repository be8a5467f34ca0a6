import { ONLINE_METHODS, PROVIDER_NAMES, type ProviderName } from '@rigshop/contracts/payment-providers';
import type { Romanian } from '@rigshop/contracts/texts';

/** A provider goes by the methods that it brings: 'Revolut and Google Pay'. */
function providerTitles(language: string): Record<ProviderName, string> {
  const titles = PROVIDER_NAMES.map((name) => {
    const methods = Object.values(ONLINE_METHODS).filter(({ provider }) => provider === name);
    return [name, new Intl.ListFormat(language).format(methods.map(({ brand }) => brand))];
  });
  return Object.fromEntries(titles) as Record<ProviderName, string>;
}

export const en = {
  launch: {
    tab: 'Launch list',
    parts: {
      catalog: 'Shop and law',
      payments: 'Online payments',
      documents: 'E-mail and documents',
      gateway: 'Going live',
    },
    states: { blocks: 'Blocks', advised: 'Advised', done: 'Done' },
    causes: {
      untrusted_proxy:
        'The shop takes the proxy below for the visitor, so all buyers share one allowance of orders and attempts. Set TRUST_PROXY to its address, in config.env, and have it send X-Forwarded-For.',
      ends_soon: 'It is near. Ask your accountant whether the law has been extended, and enter the new day.',
      ended:
        'It has passed, so every sale carries VAT. Enter the new day if the law was extended, or else empty the threshold.',
      no_keys: 'Without its keys, a live shop does not offer this method. Enter them under Connections.',
      test_keys: 'These are sandbox keys, which going live discards. Enter the live ones afterwards.',
      sandbox: 'This names the provider’s sandbox, where the money is not real. Remove it from config.env:',
      webhook_not_made:
        'Revolut has not taken the shop’s webhook yet. It needs a right key, fewer than ten webhooks on the account, and a public address in PUBLIC_URL. The shop keeps trying with:',
      no_webhook:
        'Payments settle without a webhook, but you would not hear of refunds made at the provider. Enter its ID under Connections.',
      no_server: 'No mail is sent until you enter a mail server under Connections.',
      sending: 'It is being sent…',
      failed:
        'The mail server did not take it. EAUTH means a wrong user or password, and EENVELOPE a refused address. The code was:',
    },
    ready: 'Nothing on this list blocks the launch. It is a guide, and not legal advice.',
    incomplete: 'A part of the list could not be checked, so it may hide more to do.',
    sendMail: 'Send a test e-mail',
    mailQueued: 'Look for it in the shop’s mailbox.',
    connect: 'Open Connections',
    checks: {
      demo_values: 'Your own details in place of the demo’s',
      trader: 'The seller’s identity',
      vat: 'CUI and VAT agree',
      reverse_charge: 'The last day of reverse charge',
      bank: 'Bank account',
      sal_pictogram: 'ANPC’s SAL pictogram',
      guarantee_notice: 'The EU guarantee notice',
      products: 'Your own products',
      product_safety: 'Maker and picture on each product',
      euro_rate: 'Euro rate',
      own_look: 'Your name, logo and photos',
      paperwork: 'Duties outside the site',
      opening_notice: 'Open for orders',
      ...providerTitles('en'),
      test_mail: 'Test e-mail',
      pdf: 'Printing PDFs',
      anaf: 'e-Factura files itself',
      live_mode: 'Live mode',
      mail_server: 'A real mail server',
      public_address: 'A public https address',
      passwords: 'Strong staff passwords',
    },
    advice: {
      demo_values: 'These still hold invented values. Replace them, or empty those that you do not use.',
      trader: 'The law asks for these on the site and on invoices.',
      vat: 'A VAT payer’s CUI starts with RO, and an exempt seller’s does not.',
      bank: 'Buyers need these to pay by transfer.',
      sal_pictogram: 'It must be on the home page.',
      guarantee_notice: 'It must be on product pages and at checkout.',
      products: 'None is on sale yet. Add or import them: the demo’s are discarded when you go live.',
      product_safety:
        'Product safety rules (GPSR) ask for a picture and the maker’s name, address and contact. The first that lack them:',
      euro_rate:
        'The demo’s 0.2 overcharges PayPal buyers. Going live changes it to the National Bank’s rate.',
      own_look: 'These are still the ones that the shop came with.',
      paperwork: 'Tick each one when it is done.',
      opening_notice:
        'Buyers are told that orders will not be fulfilled. Turn the notice off on opening day.',
      test_mail: 'Send one to the shop’s address, and check that it arrives.',
      pdf: 'Chromium was not found, so invoices wait. The terminal says how to install it at each start.',
      anaf: 'Once the shop is live, connect ANAF under Connections. Until then you upload each invoice in SPV by hand.',
      live_mode:
        'Stop the shop and run “npx rigshop go-live”. It makes a backup, then discards the demo products and every trial order.',
      mail_server: 'Mail goes only to the demo inbox. Enter your mail server under Connections.',
      public_address: 'Links in e-mails use this address. Set PUBLIC_URL to your https one, in config.env.',
      passwords: 'A live shop refuses a short or common password. These people must change theirs:',
    },
    left_one: 'One thing still blocks the launch.',
    left_other: '{{count}} things still block the launch.',
    confirm: '“{{value}}” is right',
  },
};

export const ro: Romanian<typeof en> = {
  launch: {
    tab: 'Lansare',
    parts: {
      catalog: 'Magazinul și legea',
      payments: 'Plăți online',
      documents: 'E-mail și documente',
      gateway: 'Trecerea pe live',
    },
    states: { blocks: 'Blochează', advised: 'Recomandat', done: 'Gata' },
    causes: {
      untrusted_proxy:
        'Magazinul ia proxy-ul de mai jos drept vizitator, așa că toți cumpărătorii împart aceeași limită de comenzi și de încercări. Scrie adresa lui la TRUST_PROXY, în config.env, și asigură-te că trimite X-Forwarded-For.',
      ends_soon: 'Se apropie. Întreabă contabilul dacă măsura a fost prelungită și scrie noua dată.',
      ended:
        'A trecut, așa că toate vânzările sunt cu TVA. Scrie noua dată dacă măsura a fost prelungită; altfel, golește pragul.',
      no_keys: 'Fără chei, un magazin live nu oferă această metodă. Introdu-le la Conexiuni.',
      test_keys: 'Sunt chei de test, care se șterg la trecerea pe live. Introdu-le apoi pe cele reale.',
      sandbox: 'Adresa este a mediului de test, unde banii nu sunt reali. Șterge din config.env:',
      webhook_not_made:
        'Revolut nu a acceptat încă webhookul magazinului. Are nevoie de o cheie corectă, de mai puțin de zece webhookuri în cont și de o adresă publică în PUBLIC_URL. Magazinul încearcă în continuare cu:',
      no_webhook:
        'Plățile se confirmă și fără webhook, dar nu ai afla de rambursările făcute la procesator. Introdu ID-ul lui la Conexiuni.',
      no_server: 'Nu pleacă niciun e-mail până nu introduci un server de e-mail la Conexiuni.',
      sending: 'Se trimite…',
      failed:
        'Serverul de e-mail nu l-a primit. EAUTH înseamnă utilizator sau parolă greșită, iar EENVELOPE o adresă refuzată. Codul a fost:',
    },
    ready: 'Nimic din această listă nu mai blochează lansarea. Lista este un ghid, nu consultanță juridică.',
    incomplete: 'O parte din listă nu a putut fi verificată, așa că pot fi și alte lucruri de făcut.',
    sendMail: 'Trimite un e-mail de probă',
    mailQueued: 'Caută-l în căsuța de e-mail a magazinului.',
    connect: 'Deschide Conexiuni',
    checks: {
      demo_values: 'Datele tale în locul celor demo',
      trader: 'Datele de identificare ale firmei',
      vat: 'CUI-ul se potrivește cu regimul de TVA',
      bank: 'Cont bancar',
      sal_pictogram: 'Pictograma SAL de la ANPC',
      guarantee_notice: 'Notificarea UE privind garanția legală',
      products: 'Produsele tale',
      product_safety: 'Producător și imagine la fiecare produs',
      reverse_charge: 'Ultima zi a taxării inverse',
      euro_rate: 'Cursul euro',
      own_look: 'Numele, sigla și fotografiile tale',
      paperwork: 'Obligații din afara site-ului',
      opening_notice: 'Deschis pentru comenzi',
      ...providerTitles('ro'),
      test_mail: 'E-mail de probă',
      pdf: 'Generarea PDF-urilor',
      live_mode: 'Modul live',
      anaf: 'e-Factura se depune singură',
      mail_server: 'Un server de e-mail real',
      public_address: 'O adresă publică https',
      passwords: 'Parole puternice',
    },
    advice: {
      demo_values:
        'Aceste câmpuri au încă valori inventate. Înlocuiește-le sau golește-le pe cele pe care nu le folosești.',
      trader: 'Legea le cere pe site și pe facturi.',
      vat: 'CUI-ul unui plătitor de TVA începe cu RO, iar al unui neplătitor nu.',
      bank: 'Clienții au nevoie de aceste date ca să plătească prin transfer.',
      sal_pictogram: 'Este obligatorie pe prima pagină.',
      guarantee_notice: 'Este obligatorie la produse și la finalizarea comenzii.',
      products: 'Încă nu ai niciunul la vânzare. Adaugă-le sau importă-le: cele demo se șterg la lansare.',
      product_safety:
        'Regulamentul GPSR cere o imagine și numele, adresa și contactul producătorului. Primele produse cărora le lipsesc:',
      euro_rate:
        'Cursul demo de 0,2 este în defavoarea celor care plătesc cu PayPal. La lansare este înlocuit cu cel al BNR.',
      own_look: 'Acestea sunt încă cele implicite.',
      paperwork: 'Bifează-le pe măsură ce le rezolvi.',
      opening_notice: 'Clienții sunt anunțați că nu onorezi comenzi. Oprește anunțul în ziua deschiderii.',
      test_mail: 'Trimite unul la adresa magazinului și verifică dacă ajunge.',
      pdf: 'Chromium nu a fost găsit, așa că facturile așteaptă. La fiecare pornire, terminalul arată cum se instalează.',
      live_mode:
        'Oprește magazinul și rulează „npx rigshop go-live”. Comanda face o copie de siguranță, apoi șterge produsele demo și toate comenzile de probă.',
      anaf: 'După trecerea pe live, conectează ANAF la Conexiuni. Până atunci încarci manual fiecare factură în SPV.',
      mail_server: 'E-mailurile ajung doar în căsuța demo. Introdu serverul tău de e-mail la Conexiuni.',
      public_address:
        'Linkurile din e-mailuri folosesc adresa de mai jos. Scrie adresa ta https la PUBLIC_URL, în config.env.',
      passwords:
        'Un magazin live refuză parolele scurte sau comune. Trebuie schimbate parolele acestor conturi:',
    },
    left_one: 'Un singur lucru mai blochează lansarea.',
    left_few: '{{count}} lucruri mai blochează lansarea.',
    left_other: '{{count}} de lucruri mai blochează lansarea.',
    confirm: '„{{value}}” este corect',
  },
};
