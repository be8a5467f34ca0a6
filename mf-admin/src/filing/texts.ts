import type { Romanian } from '@rigshop/contracts/texts';

export const en = {
  filing: {
    documents: 'Invoices and stornos',
    byOrder: 'By order',
    show: 'Show',
    filter: {
      all: 'All documents',
      unfiled: 'Still to be filed',
      due: 'Late, or about to be',
      rejected: 'Rejected by ANAF',
      blocked: 'With an incomplete address',
      older: 'From before the connection',
      filed: 'Filed',
    },
    none: 'No invoice or storno here.',
    how: {
      automatic: 'Each new document goes to ANAF by itself.',
      trial:
        'ANAF’s test environment is connected, which files nothing. Upload each XML in SPV, or switch to production.',
      by_hand: 'ANAF is not connected. Download each XML, upload it in SPV, and mark it as filed here.',
    },
    connections: 'Open Connections',
    state: { sent: 'Sent to ANAF', accepted: 'Accepted by ANAF', rejected: 'Rejected by ANAF' },
    trial: {
      waiting: 'Test: waiting',
      sent: 'Test: sent',
      accepted: 'Test: accepted',
      rejected: 'Test: rejected',
    },
    byHand: 'Filed by hand on {{day}}',
    fileBy: 'File by {{day}}',
    overdue: 'Overdue since {{day}}',
    index: 'index {{index}}',
    awaits: {
      listing:
        'It is marked as filed, but the shop does not find it among the invoices that ANAF accepted. Look in SPV. If it is not there, undo the mark, and send it.',
      invoice: 'It is sent once ANAF has accepted the invoice that it reverses.',
      answer:
        'ANAF did not answer the upload. The shop looks for it in SPV, and sends it again only if it is not there.',
    },
    rejection: {
      buyer_id:
        'ANAF does not accept the buyer’s tax number. Ask the buyer for the right one, correct the buyer on the order, and send this again.',
      buyer_address:
        'ANAF does not accept the buyer’s address. Correct the order’s billing address, and send this again.',
      seller:
        'ANAF does not accept your company’s details. Correct them in the settings, and send this again.',
      number_taken:
        'SPV already has another invoice with this number. Find it there, and ask your accountant before you send this one again.',
      date: 'ANAF does not accept the date of issue. If it lies in the future, set the server’s clock, and send this again on that day.',
      too_large: 'The file is over ANAF’s 10 MB. Ask your accountant to file it with another program.',
      file: 'ANAF found a fault in the file. Check the buyer on the order and your company in the settings, and send it again. If it comes back, show ANAF’s words to whoever looks after the shop.',
    },
    sameDeadline: 'The buyer has not received it in SPV. It keeps its number and its deadline.',
    anafSays: 'ANAF’s words',
    send: 'Send to ANAF',
    sendAgain: 'Send again',
    queued: 'It is on its way to ANAF',
    sealedZip: 'Sealed ZIP',
    mark: 'Mark filed',
    markText: 'Do this only if it was uploaded in SPV by hand. The shop will not send it.',
    unmark: 'Undo the mark',
    reference: 'Upload index (optional)',
    marked: 'Marked as filed',
    unmarked: 'Back among those to be filed',
    downloadFailed: 'The file could not be downloaded. Please try again.',
    reverseCharge:
      'Ask your accountant whether reverse charge is right on this large sale between VAT payers.',
    older: {
      count_one: 'One document from before the connection is not marked as filed.',
      count_other: '{{count}} documents from before the connection are not marked as filed.',
      checking: 'The shop is looking for them in SPV.',
      checked:
        'The shop has ticked off those that it found in SPV’s last 60 days. It sends the others only when you say so.',
      see: 'See them',
      until: 'Issued up to and including',
      send: 'Send them to ANAF',
      sendText:
        'SPV lists only the last 60 days, so the shop cannot tell whether an older one was uploaded by hand. One that ANAF accepts twice has to be reversed.',
      filed: 'Mark them filed',
      filedText: 'Do this for those that were uploaded in SPV by hand. The shop will not send them.',
      decided: 'Done',
    },
  },
  anaf: {
    saved: 'The keys are saved',
    authorise: 'Authorise with the certificate',
    authoriseAgain: 'Authorise again',
    howToAuthorise:
      'Plug in the token with your digital certificate first. ANAF asks for its PIN, and sends you back here.',
    until: 'Authorised until {{day}}.',
    ending: 'The authorisation ends on {{day}}. Renew it now, or invoices will wait.',
    ended: 'The authorisation ended on {{day}}. Renew it: invoices are waiting.',
    callback: 'Callback URL',
    needsHttps: 'ANAF takes only an https address here. Set PUBLIC_URL on the server first.',
    finishing: 'Asking ANAF for the authorisation…',
    done: 'ANAF is connected. From now on each invoice and storno is sent by itself.',
    back: 'Back to Connections',
    without:
      'The keys and the authorisation are deleted. Invoices are then filed by hand, and none is fetched. A demo goes back to its stand-in.',
  },
};

export const ro: Romanian<typeof en> = {
  filing: {
    documents: 'Facturi și stornouri',
    byOrder: 'După comandă',
    show: 'Arată',
    filter: {
      all: 'Toate documentele',
      unfiled: 'De transmis',
      due: 'Întârziate sau aproape de termen',
      rejected: 'Respinse de ANAF',
      blocked: 'Cu adresă incompletă',
      older: 'Dinainte de conectare',
      filed: 'Transmise',
    },
    none: 'Nicio factură și niciun storno aici.',
    how: {
      automatic: 'Fiecare document nou ajunge singur la ANAF.',
      trial:
        'Este conectat mediul de test ANAF, unde nu se depune nimic. Încarcă fiecare XML în SPV sau treci pe producție.',
      by_hand:
        'ANAF nu este conectat. Descarcă fiecare XML, încarcă-l în SPV și marchează-l aici ca transmis.',
    },
    connections: 'Deschide Conexiuni',
    state: { sent: 'Trimisă la ANAF', accepted: 'Acceptată de ANAF', rejected: 'Respinsă de ANAF' },
    trial: {
      waiting: 'Test: așteaptă',
      sent: 'Test: trimisă',
      accepted: 'Test: acceptată',
      rejected: 'Test: respinsă',
    },
    byHand: 'Transmisă manual la {{day}}',
    fileBy: 'De transmis până la {{day}}',
    overdue: 'Termen depășit: {{day}}',
    index: 'index {{index}}',
    awaits: {
      listing:
        'Documentul este marcat ca transmis, dar magazinul nu îl găsește printre facturile acceptate de ANAF. Caută-l în SPV. Dacă nu este acolo, anulează marcajul și trimite-l.',
      invoice: 'Pleacă după ce ANAF acceptă factura pe care o stornează.',
      answer:
        'ANAF nu a răspuns la încărcare. Magazinul o caută în SPV și o retrimite doar dacă nu este acolo.',
    },
    rejection: {
      buyer_id:
        'ANAF nu acceptă codul fiscal al clientului. Cere-i codul corect, corectează clientul în comandă, apoi retrimite documentul.',
      buyer_address:
        'ANAF nu acceptă adresa clientului. Corectează adresa de facturare în comandă, apoi retrimite documentul.',
      seller: 'ANAF nu acceptă datele firmei tale. Corectează-le în setări, apoi retrimite documentul.',
      number_taken:
        'În SPV există deja altă factură cu acest număr. Caut-o acolo și întreabă contabilul înainte să o retrimiți pe aceasta.',
      date: 'ANAF nu acceptă data emiterii. Dacă este în viitor, potrivește ceasul serverului și retrimite documentul în acea zi.',
      too_large:
        'Fișierul depășește cei 10 MB permiși de ANAF. Roagă contabilul să îl depună cu alt program.',
      file: 'ANAF a găsit o greșeală în fișier. Verifică datele clientului în comandă și pe ale firmei în setări, apoi retrimite-l. Dacă este respins iar, arată mesajul ANAF celui care întreține magazinul.',
    },
    sameDeadline: 'Clientul nu a primit documentul în SPV. Numărul și termenul rămân aceleași.',
    anafSays: 'Mesajul ANAF',
    send: 'Trimite la ANAF',
    sendAgain: 'Retrimite la ANAF',
    queued: 'Documentul pleacă la ANAF',
    sealedZip: 'ZIP sigilat',
    mark: 'Marchează transmisă',
    markText: 'Doar dacă a fost încărcată manual în SPV. Magazinul nu o va mai trimite.',
    unmark: 'Anulează marcajul',
    reference: 'Index de încărcare (opțional)',
    marked: 'Marcată ca transmisă',
    unmarked: 'A revenit printre cele de transmis',
    downloadFailed: 'Nu am putut descărca fișierul. Încearcă din nou.',
    reverseCharge:
      'Vânzare mare între plătitori de TVA: verifică împreună cu contabilul dacă intră la taxare inversă.',
    older: {
      count_one: 'Un document dinainte de conectare nu este marcat ca transmis.',
      count_few: '{{count}} documente dinainte de conectare nu sunt marcate ca transmise.',
      count_other: '{{count}} de documente dinainte de conectare nu sunt marcate ca transmise.',
      checking: 'Magazinul le caută în SPV.',
      checked:
        'Magazinul le-a bifat pe cele găsite în SPV în ultimele 60 de zile. Pe celelalte le trimite doar dacă îi spui tu.',
      see: 'Vezi-le',
      until: 'Emise până la data de (inclusiv)',
      send: 'Trimite-le la ANAF',
      sendText:
        'SPV arată doar ultimele 60 de zile, așa că magazinul nu poate ști dacă unul mai vechi a fost încărcat manual. Ce acceptă ANAF de două ori trebuie stornat.',
      filed: 'Marchează-le transmise',
      filedText: 'Doar pentru cele încărcate manual în SPV. Magazinul nu le va mai trimite.',
      decided: 'Gata',
    },
  },
  anaf: {
    saved: 'Cheile s-au salvat',
    authorise: 'Autorizează cu certificatul',
    authoriseAgain: 'Autorizează din nou',
    howToAuthorise:
      'Conectează mai întâi tokenul cu certificatul digital. ANAF îți cere PIN-ul și te trimite înapoi aici.',
    until: 'Autorizat până la {{day}}.',
    ending: 'Autorizarea expiră pe {{day}}. Reînnoiește-o acum, altfel facturile vor aștepta.',
    ended: 'Autorizarea a expirat pe {{day}}. Reînnoiește-o: facturile așteaptă.',
    callback: 'Callback URL',
    needsHttps: 'ANAF acceptă aici doar o adresă https. Setează mai întâi PUBLIC_URL pe server.',
    finishing: 'Cerem autorizarea de la ANAF…',
    done: 'ANAF este conectat. De acum, fiecare factură și storno pleacă singur.',
    back: 'Înapoi la Conexiuni',
    without:
      'Cheile și autorizarea se șterg. Facturile se vor transmite manual, iar cele primite nu mai sunt preluate. Un demo revine la simulator.',
  },
};
