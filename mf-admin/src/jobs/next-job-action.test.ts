import { nextJobAction } from './next-job-action';

type Facts = Parameters<typeof nextJobAction>[0];

const can = { takeIn: true, quote: false, conclude: false };

test.each<[string, Pick<Facts, 'status'> & Partial<Facts>, string | null]>([
  ['a booking', { status: 'scheduled', jobSteps: ['no_show', 'cancelled'] }, 'intake'],
  [
    'a diagnosed job',
    { status: 'diagnosed', jobSteps: ['in_repair'], can: { ...can, quote: true } },
    'quote',
  ],
  ['a diagnosed job that is paid', { status: 'diagnosed', jobSteps: ['in_repair'] }, 'in_repair'],
  ['a claim in repair', { status: 'in_repair', can: { ...can, conclude: true } }, 'conclude'],
  ['an unpaid job in repair', { status: 'in_repair', jobSteps: ['quality_check', 'ready'] }, 'quality_check'],
  ['a ready job with no address', { status: 'ready', billingAddress: null }, 'billing'],
  ['a ready job', { status: 'ready', jobSteps: ['in_repair'] }, 'payment'],
  ['a free declined job', { status: 'declined', jobSteps: ['collected'], billingAddress: null }, 'collected'],
  ['a cancelled job', { status: 'cancelled' }, null],
])('what comes next for %s', (_name, facts, action) => {
  expect(nextJobAction({ jobSteps: [], can, billingAddress: 'Strada Testelor 1', ...facts })).toBe(action);
});
