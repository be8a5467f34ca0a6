import { ApiFailure, useLanguage } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import { Button } from './button';
import { Notice } from './feedback';

const en = {
  retry: 'Try again',
  unknown: 'Something went wrong on our side. Please try again.',
  network: 'We could not reach the shop. Check your connection and try again.',
  unavailable: 'Part of the shop is not answering. Please try again shortly.',
  rate_limited: 'Too many requests. Please wait a minute.',
  invalid_request: 'Some of the details are not valid. Please check them.',
  not_found: 'We could not find that.',
  sign_in_required: 'Your session has ended. Please sign in again.',
  wrong_credentials: 'Wrong e-mail or password.',
  too_many_attempts: 'Too many attempts. Try again in 15 minutes.',
  out_of_stock: 'Some items are no longer in stock in that quantity. Nothing was ordered.',
  not_on_sale: 'Some items are no longer on sale. Nothing was ordered.',
  price_changed: 'The total has changed. Check the new one, and order again if you agree.',
  services_only: 'An order needs at least one product.',
  payment_method_unavailable: 'This payment method is not available. Please choose another.',
  cash_ceiling_exceeded:
    'The total is above the legal limit for cash on delivery. Please choose bank transfer.',
  not_cancellable: 'This order is paid or has left, so only the shop can cancel it.',
  order_cancelled: 'This order is cancelled.',
  order_not_paid: 'Record the payment before the goods leave.',
  step_not_allowed: 'The order has changed meanwhile, and this step is no longer possible.',
  idempotency_key_reused: 'The earlier attempt was recorded. Reload the page to see it.',
  no_document_yet: 'The document is not ready yet. Please try again shortly.',
  document_pending: 'The PDF is still being made. Please try again shortly.',
};

const ro: typeof en = {
  retry: 'Încearcă din nou',
  unknown: 'Ceva nu a mers bine la noi. Încearcă din nou.',
  network: 'Nu ne-am putut conecta la magazin. Verifică internetul și încearcă din nou.',
  unavailable: 'O parte a magazinului nu răspunde. Încearcă din nou în scurt timp.',
  rate_limited: 'Prea multe cereri. Așteaptă un minut.',
  invalid_request: 'Unele date nu sunt valide. Te rugăm să le verifici.',
  not_found: 'Nu am găsit ce cauți.',
  sign_in_required: 'Sesiunea a expirat. Autentifică-te din nou.',
  wrong_credentials: 'E-mailul sau parola nu sunt corecte.',
  too_many_attempts: 'Prea multe încercări. Revino peste 15 minute.',
  out_of_stock: 'Unele produse nu mai sunt în stoc în cantitatea dorită. Comanda nu a fost plasată.',
  not_on_sale: 'Unele produse nu mai sunt de vânzare. Comanda nu a fost plasată.',
  price_changed: 'Totalul s-a schimbat. Verifică-l și, dacă ești de acord, trimite din nou comanda.',
  services_only: 'O comandă trebuie să conțină cel puțin un produs.',
  payment_method_unavailable: 'Această metodă de plată nu este disponibilă. Alege alta.',
  cash_ceiling_exceeded: 'Totalul depășește plafonul legal pentru ramburs. Alege transferul bancar.',
  not_cancellable: 'Comanda este plătită sau a plecat, așa că doar magazinul o mai poate anula.',
  order_cancelled: 'Comanda este anulată.',
  order_not_paid: 'Înregistrează plata înainte să predai produsele.',
  step_not_allowed: 'Comanda s-a schimbat între timp, iar acest pas nu mai este posibil.',
  idempotency_key_reused: 'Încercarea anterioară a fost înregistrată. Reîncarcă pagina ca să o vezi.',
  no_document_yet: 'Documentul nu este gata încă. Încearcă din nou în scurt timp.',
  document_pending: 'PDF-ul este încă în lucru. Încearcă din nou în scurt timp.',
};

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiFailure && error.code === code;
}

/** Explains a failed call by its code, in the visitor's language, at the place where it failed. */
export function Failure({ error, onRetry }: { error: unknown; onRetry?: () => unknown }): ReactNode {
  const texts = { ro, en }[useLanguage()];
  if (!error) return null;
  const [, sentence = texts.unknown] = Object.entries(texts).find(([code]) => hasCode(error, code)) ?? [];
  return (
    <>
      <Notice tone="danger">{sentence}</Notice>
      {onRetry && (
        <Button look="secondary" onClick={onRetry}>
          {texts.retry}
        </Button>
      )}
    </>
  );
}
