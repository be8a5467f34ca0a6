import type { Romanian } from '@rigshop/contracts/texts';

export const en = {
  connections: {
    title: 'Connections',
    lead: 'The outside services that the shop uses. Their keys are stored encrypted.',
    services: {
      payments: 'Online payments',
      orders: 'Couriers',
      documents: 'E-mail and ANAF',
      chat: 'Assistant',
    },
    sources: {
      none: 'Not connected',
      stand_in: 'Demo stand-in',
      page: 'Connected',
      server: 'Set on the server',
      unreadable: 'Enter the keys again',
    },
    uses: {
      paypal: 'Takes PayPal and card payments, in euros.',
      revolut: 'Takes card, Revolut Pay and Google Pay payments, in lei.',
      netopia: 'Takes card payments in lei, also in instalments.',
      sameday: 'Makes AWBs and labels, tracks parcels, and offers easybox at checkout.',
      fan: 'Makes AWBs and labels, tracks parcels, and offers FANbox at checkout.',
      smtp: 'Sends confirmations, invoices and every other e-mail. Without it, they wait.',
      anaf: 'Files every invoice and storno in SPV, and fetches the invoices that suppliers send.',
      openai: 'Lets GeniusAI answer in its own words. Without it, the shop’s own rules answer.',
    },
    where: {
      paypal:
        'Copy the keys of your app from developer.paypal.com, under Apps & Credentials. Add a webhook to that app with the address below, and copy its ID too.',
      revolut:
        'Copy the secret key of the Merchant API from Revolut Business. The shop makes its webhook itself.',
      netopia:
        'At admin.netopia-payments.com, make an API key under Security, and copy the signature of your point of sale. Choose instalments only once Netopia has turned them on for you.',
      sameday:
        'Ask Sameday for a user and a password for its API. With no pickup point, parcels leave from the account’s default one.',
      fan: 'Enter the user and the password of your FAN Courier account. A branch is needed only if it has several. FAN has no sandbox: a real account makes real AWBs, also in a demo.',
      smtp: 'Your e-mail provider lists these as SMTP or outgoing mail. The port is usually 465 or 587. With no sender, mail goes from the shop’s own address. From then on real e-mails leave, also in a demo.',
      anaf: 'Make a developer’s account at anaf.ro/InregOauth. Under “Editare profil Oauth”, enter the address below, choose E-Factura and press “Generare Client ID”. Once the two keys are saved, you authorise them with your certificate.',
      openai:
        'Make a key at platform.openai.com, in an account that has credit. Leave the model empty for the usual one.',
    },
    without: {
      payments:
        'The keys are deleted, and payment pages that buyers have open are withdrawn. A live shop stops offering these methods, and cannot refund through them. A demo goes back to its stand-in.',
      orders:
        'The password is deleted. Parcels on their way are no longer tracked, so you mark them delivered yourself. A live shop stops offering this courier’s lockers. A demo goes back to its stand-in.',
      documents: 'The password is deleted. In a live shop e-mails then wait. In a demo they go to its inbox.',
      chat: 'The key is deleted, and the shop’s own rules answer.',
    },
    invalid: {
      key: 'A key has only plain letters, digits and signs. Copy it again, whole.',
      text: 'Type it again, on one line of at most 200 characters.',
      host: 'Type only the name, such as smtp.example.com, with no port.',
      port: 'Type a number, such as 465 or 587.',
      email: 'Type only the address, such as orders@example.com.',
    },
    working: 'Working',
    failing: 'Failing',
    workedAt: 'Last worked: {{at}}',
    failedAt: 'Last tried: {{at}}',
    enterAgain: 'The saved keys can no longer be used: the server’s secret or the shop’s mode has changed.',
    setOnServer: 'The server sets {{variables}}, which wins over anything saved here.',
    testAccount:
      'This is a demo, so enter the keys of a sandbox or a test account. Going live discards them.',
    answered: 'The service answered with: {{detail}}',
    webhookUrl: 'Address for the webhook',
    optional: '{{label}} (optional)',
    kept: 'Leave empty to keep it',
    connect: 'Connect',
    change: 'Change',
    test: 'Test',
    testing: 'Testing…',
    save: 'Test and save',
    saved: 'It works, and is saved',
    disconnect: 'Disconnect',
    disconnected: 'Disconnected',
  },
};

export const ro: Romanian<typeof en> = {
  connections: {
    title: 'Conexiuni',
    lead: 'Serviciile externe pe care le folosește magazinul. Cheile lor se păstrează criptat.',
    services: { payments: 'Plăți online', orders: 'Curieri', documents: 'E-mail și ANAF', chat: 'Asistent' },
    sources: {
      none: 'Neconectat',
      stand_in: 'Simulator demo',
      page: 'Conectat',
      server: 'Setat pe server',
      unreadable: 'Introdu din nou cheile',
    },
    uses: {
      paypal: 'Încasează prin PayPal și cu cardul, în euro.',
      revolut: 'Încasează cu cardul, prin Revolut Pay și Google Pay, în lei.',
      netopia: 'Încasează cu cardul, în lei, inclusiv în rate.',
      sameday: 'Face AWB-uri și etichete, urmărește coletele și oferă livrare la easybox.',
      fan: 'Face AWB-uri și etichete, urmărește coletele și oferă livrare la FANbox.',
      smtp: 'Trimite confirmările, facturile și celelalte e-mailuri. Fără el, acestea așteaptă.',
      anaf: 'Depune în SPV fiecare factură și storno și preia facturile trimise de furnizori.',
      openai: 'Cu el, GeniusAI răspunde în cuvintele sale. Fără el, răspunde după regulile magazinului.',
    },
    where: {
      paypal:
        'Copiază cheile aplicației tale de pe developer.paypal.com, de la Apps & Credentials. Adaugă aplicației un webhook cu adresa de mai jos și copiază și ID-ul lui.',
      revolut:
        'Copiază cheia secretă pentru Merchant API din Revolut Business. Magazinul își face singur webhookul.',
      netopia:
        'Pe admin.netopia-payments.com, generează o cheie API la Securitate și copiază semnătura punctului tău de vânzare. Alege rate doar după ce ți le-a activat Netopia.',
      sameday:
        'Cere de la Sameday un utilizator și o parolă pentru API. Fără punct de ridicare, coletele pleacă din cel implicit al contului.',
      fan: 'Introdu utilizatorul și parola contului tău FAN Courier. Sucursala e necesară doar dacă ai mai multe. FAN nu are mediu de test: un cont real face AWB-uri reale, chiar și în demo.',
      smtp: 'Le găsești la furnizorul de e-mail, la SMTP sau la serverul de trimitere. Portul este de obicei 465 sau 587. Fără expeditor, se folosește adresa magazinului. După salvare pleacă e-mailuri reale, chiar și în demo.',
      anaf: 'Fă un cont de dezvoltator pe anaf.ro/InregOauth. La „Editare profil Oauth” scrie adresa de mai jos, alege E-Factura și apasă „Generare Client ID”. După ce salvezi cele două chei, le autorizezi cu certificatul.',
      openai:
        'Creează o cheie pe platform.openai.com, într-un cont cu credit. Lasă modelul necompletat pentru cel obișnuit.',
    },
    without: {
      payments:
        'Cheile se șterg, iar paginile de plată deschise de clienți se anulează. Un magazin live nu mai oferă aceste metode și nu mai poate rambursa prin ele. Un demo revine la simulator.',
      orders:
        'Parola se șterge. Coletele aflate pe drum nu mai sunt urmărite, așa că le marchezi tu ca livrate. Un magazin live nu mai oferă lockerele acestui curier. Un demo revine la simulator.',
      documents:
        'Parola se șterge. Într-un magazin live, e-mailurile vor aștepta. Într-un demo, ajung în căsuța demo.',
      chat: 'Cheia se șterge, iar asistentul răspunde după regulile magazinului.',
    },
    invalid: {
      key: 'O cheie are doar litere fără diacritice, cifre și semne. Copiaz-o din nou, întreagă.',
      text: 'Scrie din nou, pe un singur rând de cel mult 200 de caractere.',
      host: 'Scrie doar numele, de exemplu smtp.exemplu.ro, fără port.',
      port: 'Scrie un număr, de exemplu 465 sau 587.',
      email: 'Scrie doar adresa, de exemplu comenzi@exemplu.ro.',
    },
    working: 'Funcționează',
    failing: 'Nu funcționează',
    workedAt: 'Ultima reușită: {{at}}',
    failedAt: 'Ultima încercare: {{at}}',
    enterAgain:
      'Cheile salvate nu mai pot fi folosite: s-a schimbat secretul serverului sau modul magazinului.',
    setOnServer: 'Serverul setează {{variables}}, cu prioritate față de ce se salvează aici.',
    testAccount:
      'Ești în demo, așa că introdu cheile unui cont de test (sandbox). Ele se șterg la trecerea pe live.',
    answered: 'Serviciul a răspuns cu: {{detail}}',
    webhookUrl: 'Adresa pentru webhook',
    optional: '{{label}} (opțional)',
    kept: 'Lasă gol ca să o păstrezi',
    connect: 'Conectează',
    change: 'Modifică',
    test: 'Testează',
    testing: 'Se testează…',
    save: 'Testează și salvează',
    saved: 'Funcționează și s-a salvat',
    disconnect: 'Deconectează',
    disconnected: 'S-a deconectat',
  },
};
