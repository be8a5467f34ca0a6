export const ro = {
  further: 'Alte precizări',
  vatIncluded: ' și includ TVA',
  vatExempt: '; vânzătorul nu este plătitor de TVA',
  terms: {
    title: 'Termeni și condiții',
    lead: 'De la cine cumperi și în ce condiții.',
    sections: [
      ['Vânzătorul', '{{trader}}. Capital social: {{shareCapital}}.\nContact: {{contact}}.'],
      [
        'Prețuri',
        'Prețurile sunt în lei{{vat}}. Suma în euro de lângă preț este orientativă. O reducere se calculează față de cel mai mic preț din cele 30 de zile anterioare. Vezi costul livrării și totalul înainte să comanzi.',
      ],
      [
        'Comanda',
        'Nu ai nevoie de cont. Îți poți corecta datele până când apeși butonul de comandă, care te obligă la plată. Contractul se încheie când confirmăm comanda prin e-mail. Poți anula o comandă neplătită din pagina ei, până la expediere.',
      ],
      [
        'Plata',
        'Metodele de plată apar la finalizarea comenzii. Plata online se face pe pagina procesatorului, așa că nu îți vedem niciodată cardul. PayPal încasează în euro, iar suma o vezi dinainte. Confirmăm un transfer bancar în 1-2 zile lucrătoare. O comandă neplătită până la termenul de pe pagina ei expiră. Potrivit legii, încasăm în numerar cel mult {{cashCeilingPerson}} de la o persoană fizică și {{cashCeilingCompany}} de la o firmă. Trimitem factura prin e-mail, la plată sau la expediere.',
      ],
      [
        'Servicii',
        'Prețul afișat al unui serviciu este cel de pornire. Îți spunem prețul final înainte de începerea lucrării și plătești în magazin, la final. Te rugăm să îți faci mai întâi o copie a datelor.',
      ],
      [
        'Reclamații',
        'Scrie-ne mai întâi nouă și vom încerca să rezolvăm. Te poți adresa și Autorității Naționale pentru Protecția Consumatorilor (anpc.ro) sau procedurii de soluționare alternativă a litigiilor (reclamatiisal.anpc.ro). Se aplică legea română.',
      ],
    ],
  },
  privacy: {
    title: 'Politica de confidențialitate',
    lead: 'Ce știm despre tine, de ce și pentru cât timp.',
    sections: [
      ['Operatorul datelor', '{{trader}}.\nContact: {{contact}}.'],
      [
        'Ce date colectăm și de ce',
        'Pentru o comandă: numele, e-mailul, telefonul, adresele și, dacă este cazul, datele firmei. Ne trebuie ca să executăm contractul și să emitem factura cerută de lege. Pentru o rambursare prin transfer: IBAN-ul tău. Pentru un serviciu: cheia de licență, dacă ne-o dai; o păstrăm criptată și o ștergem la încheierea lucrării. Pentru un mesaj: numele, e-mailul și textul, ca să îți putem răspunde.',
      ],
      [
        'Cine le mai vede',
        'Curierul, banca, procesatorul de plăți pe care îl alegi (Netopia, PayPal sau Revolut, care preia și Google Pay), furnizorii noștri de e-mail și găzduire, contabilul și autoritatea fiscală, acolo unde legea o cere. Nu le vindem niciodată. Curierul primește numele, telefonul, e-mailul și adresa sau lockerul ales și îți poate scrie despre colet.',
      ],
      [
        'Cât timp le păstrăm',
        'Păstrăm facturile cinci ani de la 1 iulie al anului următor emiterii, așa cum cere legea. Comenzile și mesajele rămân cât timp pot fi necesare pentru o garanție sau o reclamație.',
      ],
      [
        'Cookie-uri',
        'Nu folosim instrumente de urmărire. Browserul tău păstrează coșul, limba și ce scrii la finalizarea comenzii sau la o programare. Un cookie reține limba, iar altul îți permite să îți deschizi propriile comenzi.',
      ],
      [
        'Drepturile tale',
        'Poți cere o copie a datelor, corectarea, portarea sau ștergerea lor, restricționarea prelucrării, sau te poți opune ei. Ștergerea nu include facturile pe care trebuie să le păstrăm. Poți depune o plângere la ANSPDCP (dataprotection.ro).',
      ],
    ],
  },
  delivery: {
    title: 'Politica de livrare',
    lead: 'Cât costă livrarea și cât durează.',
    sections: [
      [
        'Cost',
        '{{deliveryRule}} Județul Ilfov nu intră în tariful pentru București. Ridicarea din magazin este gratuită.',
      ],
      [
        'Durată',
        '{{deliveryTimes}}\nTermenele curg de la confirmarea plății sau, pentru ramburs, de la confirmarea comenzii.',
      ],
      [
        'Urmărire',
        'Îți scriem când pleacă coletul sau când comanda este gata de ridicare. Numărul AWB apare în pagina comenzii.',
      ],
      [
        'Livrarea la locker',
        'Poți alege un locker la finalizarea comenzii, dacă este disponibil și comanda încape în el. Curierul îți trimite codul de deschidere pe mobil și pe e-mail și îți spune cât timp te așteaptă coletul. La locker nu se plătește în numerar: unde se acceptă ramburs, plătești cu cardul.',
      ],
      [
        'Comenzi în mai multe colete',
        'O parte din comandă poate pleca mai devreme, fără costuri în plus. Îți scriem pentru fiecare colet. La ramburs, plătești toată comanda la primul colet. Termenul de retragere curge de la primirea ultimului, iar garanția fiecărui produs, de la livrarea lui.',
      ],
      [
        'Dacă ajunge deteriorat sau întârzie',
        'Riscul este al nostru până primești coletul. Fotografiază orice deteriorare și anunță-ne: {{contact}}. Dacă nu livrăm în 30 de zile și nici în termenul suplimentar pe care ni-l dai, poți renunța la contract și primești banii înapoi.',
      ],
    ],
  },
  returns: {
    title: 'Politica de retur',
    lead: 'Ai {{returnDays}} să te răzgândești.',
    sections: [
      [
        'Dreptul legal de retragere',
        'În calitate de consumator, te poți retrage dintr-o comandă online în 14 zile de la primirea ultimului produs, fără să dai un motiv. Dreptul se aplică și comenzilor ridicate din magazin.',
      ],
      [
        'Promisiunea noastră',
        'Primim înapoi produsele noi timp de {{returnDays}} de la livrarea ultimului colet al comenzii, cu tot cu cele 14 prevăzute de lege.',
      ],
      [
        'Cum returnezi',
        'Folosește „Retrageți-vă din contract aici” din subsolul oricărei pagini și îți confirmăm imediat primirea, prin e-mail. Ne poți anunța clar și în orice alt mod: {{contact}}. Apoi trimite sau adu produsele în 14 zile. Suporți costul returnării, dacă nu îți trimitem noi un AWB de retur sau un cod pentru locker, și răspunzi pentru pierderea de valoare care depășește simpla lor încercare.',
      ],
      [
        'Rambursarea',
        'Îți dăm înapoi ce ai plătit, inclusiv livrarea standard, în 14 zile de la anunț și prin aceeași metodă de plată. Putem aștepta până primim produsele sau dovada expedierii lor.',
      ],
      [
        'Excepții',
        'Produsele realizate după specificațiile tale, programele desigilate și serviciile prestate complet la cererea ta expresă.',
      ],
      [
        'Model de formular de retragere',
        'Către: {{trader}}\nVă informez că mă retrag din contractul de vânzare a următoarelor produse: …\nComandate la data / primite la data: …\nNumărul comenzii: …\nNumele și adresa: …\nData și, pe hârtie, semnătura: …',
      ],
    ],
  },
  warranty: {
    title: 'Garanție',
    lead: 'Ce acoperă garanția, cât durează și cum o folosești.',
    sections: [
      [
        'Garanția legală',
        'Răspundem față de consumatori timp de doi ani de la livrare pentru orice neconformitate. Reparația sau înlocuirea este gratuită, în {{remedyDays}} de la anunț, iar un produs care se defectează în primele 30 de zile este înlocuit. Nimic din ce urmează nu limitează aceste drepturi.',
      ],
      [
        'Garanția noastră',
        'PC-uri complete: {{pcWarrantyMonths}}.\nComponente și periferice: perioada din pagina lor, de obicei 12-36 de luni.\nManoperă: {{repairWarrantyDays}}.\nSuport tehnic: pe viață.',
      ],
      [
        'Ce acoperă',
        'Defectele și disfuncționalitățile hardware, cu diagnosticare, reparație și înlocuirea componentelor gratuite. Nu acoperă deteriorările fizice și uzura normală.',
      ],
      [
        'Cum o soliciți',
        'Contactează-ne cu numărul comenzii: {{contact}}. Timpul petrecut în service prelungește garanția.',
      ],
    ],
  },
} as const;
