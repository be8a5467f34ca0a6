import { defineTexts } from '@rigshop/ui/define-texts';

const en = {
  title: 'Contact',
  lead: 'Ask about a PC, a repair or an order. Write, call, or come by the shop.',
  notOperational:
    'This business is not yet operational. Please do not place orders: they will not be fulfilled.',
  whatsApp: {
    text: 'The quickest way to send us a photo of the problem:',
    open: 'Open the chat',
    copy: 'Copy the number',
    copied: 'Number copied',
  },
  form: {
    title: 'Send us a message',
    name: 'Name',
    email: 'E-mail',
    subject: 'Subject',
    message: 'Message',
    consent: 'I have read the privacy policy',
    policy: 'Privacy policy',
    send: 'Send the message',
    needsScript: 'This form needs JavaScript. Without it, please write to our e-mail address.',
    another: 'Write another message',
    sent: 'Message Sent',
    sentText: "Thank you for your message. We'll get back to you shortly.",
    failed: 'Error Sending Message',
    failedText: 'There was a problem sending your message. Please try again later.',
  },
  placeholders: {
    name: 'Your first and last name',
    email: 'name@example.com',
    subject: 'A PC, a repair or an order',
    message: 'If it is about an order, include its number',
  },
  invalid: {
    name: 'Please write your name',
    email: 'Please enter a valid email address.',
    subject: 'Please write a subject',
    message: 'Please write your message',
    consent: 'Please confirm that you have read the privacy policy',
  },
  faq: 'Frequently asked questions',
  questions: [
    [
      'Do I need an appointment?',
      'No. You can bring a device in at any time during opening hours, but with an appointment we can start sooner.',
    ],
    [
      'How long does a repair take?',
      'Most are finished in 24-48 hours. If a part has to be ordered, we tell you how long that adds.',
    ],
    [
      'Where can I see my order?',
      'Open the link in your confirmation e-mail. It shows the status, the tracking number and the invoice.',
    ],
  ],
} as const;

const ro = {
  title: 'Contact',
  lead: 'Întreabă-ne despre un PC, o reparație sau o comandă. Scrie, sună sau treci pe la magazin.',
  notOperational: 'Firma nu este încă operațională. Te rugăm să nu plasezi comenzi: nu vor fi onorate.',
  whatsApp: {
    text: 'Cel mai rapid mod de a ne trimite o poză cu problema:',
    open: 'Deschide conversația',
    copy: 'Copiază numărul',
    copied: 'Număr copiat',
  },
  form: {
    title: 'Trimite-ne un mesaj',
    name: 'Nume',
    email: 'E-mail',
    subject: 'Subiect',
    message: 'Mesaj',
    consent: 'Am citit politica de confidențialitate',
    policy: 'Politica de confidențialitate',
    send: 'Trimite mesajul',
    needsScript: 'Formularul are nevoie de JavaScript. Fără el, scrie-ne direct pe e-mail.',
    another: 'Scrie alt mesaj',
    sent: 'Mesaj trimis',
    sentText: 'Îți mulțumim pentru mesaj. Revenim în scurt timp.',
    failed: 'Mesajul nu a fost trimis',
    failedText: 'A apărut o problemă la trimiterea mesajului. Încearcă din nou mai târziu.',
  },
  placeholders: {
    name: 'Prenumele și numele tău',
    email: 'nume@example.com',
    subject: 'Un PC, o reparație sau o comandă',
    message: 'Dacă e vorba de o comandă, scrie și numărul ei',
  },
  invalid: {
    name: 'Scrie-ți numele',
    email: 'Scrie o adresă de e-mail validă',
    subject: 'Scrie un subiect',
    message: 'Scrie mesajul',
    consent: 'Confirmă că ai citit politica de confidențialitate',
  },
  faq: 'Întrebări frecvente',
  questions: [
    [
      'Am nevoie de programare?',
      'Nu. Poți aduce dispozitivul oricând în timpul programului, dar cu programare ne apucăm mai repede.',
    ],
    [
      'Cât durează o reparație?',
      'Cele mai multe sunt gata în 24-48 de ore. Dacă trebuie comandată o piesă, îți spunem cât mai durează.',
    ],
    [
      'Unde îmi văd comanda?',
      'Deschide linkul din e-mailul de confirmare. Acolo găsești starea, numărul AWB și factura.',
    ],
  ],
} as const;

export const useContactText = defineTexts({ en, ro });
