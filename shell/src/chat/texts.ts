import { defineTexts } from '@rigshop/ui/define-texts';

const en = {
  subtitle: 'Technical Assistant',
  close: 'Close the chat',
  conversation: 'Conversation',
  you: 'You',
  greeting:
    "Hi! I'm GeniusAI, the shop's AI assistant. Tell me your budget, the part you are after, or what is wrong with your PC.",
  suggestions: [
    'A gaming PC for 5000 lei',
    'My PC is overheating',
    'Build me a PC for 7000 lei',
    'How much is delivery?',
  ],
  placeholder: 'Ask GeniusAI anything...',
  send: 'Send',
  thinking: 'GeniusAI is thinking...',
  notice: 'You are talking to an AI, which can be wrong. We do not store this chat.',
  failed: "Sorry, I'm having trouble connecting. Please check your internet connection and try again.",
  empty: "Sorry, I couldn't process that. Please try again.",
  tooFast: 'That is a lot of messages at once. Please wait a minute and try again.',
  add: 'Add to cart',
  inCart: 'In the cart',
  cartFull: 'The cart is full.',
  fewLeft: 'Few left',
  book: 'Book',
  from: 'from',
} as const;

const ro = {
  subtitle: 'Asistent tehnic',
  close: 'Închide conversația',
  conversation: 'Conversație',
  you: 'Tu',
  greeting:
    'Salut! Sunt GeniusAI, asistentul AI al magazinului. Spune-mi ce buget ai, ce piesă cauți sau ce a pățit calculatorul tău.',
  suggestions: [
    'Un PC de gaming la 5000 de lei',
    'PC-ul meu se încălzește',
    'O configurație de 7000 de lei',
    'Cât costă livrarea?',
  ],
  placeholder: 'Întreabă GeniusAI orice...',
  send: 'Trimite',
  thinking: 'GeniusAI se gândește...',
  notice: 'Vorbești cu un AI, care poate greși. Nu păstrăm această conversație.',
  failed: 'Îmi pare rău, am probleme de conexiune. Verifică legătura la internet și încearcă din nou.',
  empty: 'Îmi pare rău, nu am putut procesa mesajul. Încearcă din nou.',
  tooFast: 'Sunt multe mesaje deodată. Așteaptă un minut și încearcă din nou.',
  add: 'Adaugă în coș',
  inCart: 'În coș',
  cartFull: 'Coșul este plin.',
  fewLeft: 'Stoc limitat',
  book: 'Programează',
  from: 'de la',
} as const;

export const useChatText = defineTexts({ en, ro });
