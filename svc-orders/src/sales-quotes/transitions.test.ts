import { sampleOrder } from '@rigshop/infra/testing/samples';
import { addDays } from '@rigshop/romania/calendar';
import { ApiError } from '@rigshop/service-kit/errors';
import fc from 'fast-check';
import { newQuote, refuseUnlessAcceptable, revised, sent, withdrawn } from './transitions';

const START = '2027-01-04';
const order = sampleOrder('10000001');
const termsOf = (email: string, validUntil: string) => ({
  customer: { ...order.details, email, company: { name: 'Test SRL', cui: '12345674', registerNumber: '' } },
  deliveryMethod: 'pickup' as const,
  shippingAddress: null,
  pricing: order,
  hasOwnFee: false,
  priceReason: '',
  note: '',
  pricedOn: START,
  validUntil,
});
const origin = { site: null, idempotencyKey: null, requestHash: '', createdAt: new Date(START) };

function unlessRefused<T>(step: () => T): T | null {
  try {
    return step();
  } catch (error) {
    if (error instanceof ApiError) return null;
    throw error;
  }
}

test('whatever staff do, exactly the terms last sent can be accepted, in time, and by their own buyer', () => {
  const step = fc.record({
    does: fc.constantFrom('revise', 'revise', 'mail', 'mail', 'hand over', 'wait', 'wait', 'withdraw'),
    isStale: fc.constantFrom(false, false, false, true),
    email: fc.constantFrom('a@test.example', 'b@test.example', ''),
    days: fc.nat(10),
  });
  let acceptable = 0;
  fc.assert(
    fc.property(fc.constantFrom('requested', 'draft'), fc.array(step, { maxLength: 12 }), (state, steps) => {
      let quote = newQuote(termsOf('a@test.example', addDays(START, 5)), state, origin);
      let today = START;
      let offer: { version: number; validUntil: string } | null = null;
      const holders = new Map([[quote.token, quote.customer.email]]);
      for (const { does, isStale, email, days } of steps) {
        const version = quote.version - Number(isStale);
        const before = quote;
        if (does === 'wait') today = addDays(today, days);
        else {
          const next = unlessRefused(() => {
            if (does === 'withdraw') return withdrawn(quote);
            if (does === 'revise') return revised(quote, version, termsOf(email, addDays(today, days)));
            return sent(quote, { version, byMail: does === 'mail', mailings: quote.mailings }, today);
          });
          if (next) offer = does === 'mail' || does === 'hand over' ? next : null;
          quote = next ?? quote;
        }
        const mayChange = before.state !== 'withdrawn' && (!isStale || does === 'withdraw');
        expect(mayChange || quote === before).toBe(true);
        expect(holders.get(quote.token) ?? quote.customer.email).toBe(quote.customer.email);
        holders.set(quote.token, quote.customer.email);
        const accepted = [...Array(quote.version + 2).keys()].filter(
          (read) => unlessRefused(() => refuseUnlessAcceptable(quote, read, today)) !== null,
        );
        expect(accepted).toEqual(offer && today <= offer.validUntil ? [offer.version] : []);
        acceptable += accepted.length;
      }
    }),
  );
  expect(acceptable).toBeGreaterThan(20);
});
