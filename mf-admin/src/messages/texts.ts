export const en = {
  messages: {
    title: 'Messages',
    none: 'No messages',
    noneText: 'What visitors write in the contact form appears here.',
  },
  replies: {
    search: 'Name, e-mail or words',
    all: 'All messages',
    open: 'To answer',
    done: 'Done',
    answered: 'Answered',
    reply: 'Reply',
    replyTo: 'Reply to {{name}}',
    text: 'Your reply',
    byMail:
      'It is mailed to {{email}}, with their message below it. Their answer goes to the shop’s mailbox.',
    send: 'Send the reply',
    sent: 'The reply is on its way.',
    close: 'Needs no reply',
    reopen: 'Mark as to answer',
    marked: 'The message is updated.',
    orders: 'Their orders',
  },
};

export const ro: typeof en = {
  messages: {
    title: 'Mesaje',
    none: 'Niciun mesaj',
    noneText: 'Aici apare ce scriu vizitatorii în formularul de contact.',
  },
  replies: {
    search: 'Nume, e-mail sau cuvinte',
    all: 'Toate mesajele',
    open: 'Fără răspuns',
    done: 'Rezolvat',
    answered: 'Cu răspuns',
    reply: 'Răspunde',
    replyTo: 'Răspuns pentru {{name}}',
    text: 'Răspunsul tău',
    byMail:
      'Se trimite la {{email}}, cu mesajul primit dedesubt. O eventuală revenire ajunge pe e-mailul magazinului.',
    send: 'Trimite răspunsul',
    sent: 'Răspunsul este pe drum.',
    close: 'Nu necesită răspuns',
    reopen: 'Redeschide',
    marked: 'Mesajul a fost actualizat.',
    orders: 'Comenzile clientului',
  },
};
