import { fold, words } from '@rigshop/romania/text';
import type { PricedLine } from '../catalog/holds';
import type { CustomerDetails } from './details';
import type { Job, JobSnapshot } from './job';
import type { OrderSnapshot } from './snapshot';

/** A shorter word of a name counts only where it stands alone. */
const JOINABLE_LETTERS = 4;

const NOBODY = {
  fullName: '',
  email: '',
  phone: '',
  notes: '',
  company: null,
  billingAddress: null,
  erased: true,
} satisfies Partial<CustomerDetails>;

/** For a text about the person's own order: a question mark for each letter of their names, in any order or spelling. */
export function maskNames(text: string, names: string[]): string {
  const parts = words(names.join(' ')).filter((part) => part.length > 1);
  return text.replace(/[\p{L}\p{M}]+/gu, (word) => {
    const plain = fold(word);
    const isName = parts.some((part) =>
      part.length < JOINABLE_LETTERS ? plain === part : plain.includes(part),
    );
    return isName ? '?'.repeat(plain.length) : word;
  });
}

/** Staff word a job's labour themselves. */
function withPlainLabour<Line extends PricedLine>(lines: Line[], job: Job | null): Line[] {
  return lines.map((line) => (job && line.type === 'service' ? { ...line, name: job.serviceName } : line));
}

export function withNamesMasked<Line extends PricedLine>(line: Line, { fullName }: CustomerDetails): Line {
  const name = maskNames(line.name.ro, [fullName]);
  return line.type === 'free' ? { ...line, name: { ro: name, en: name } } : line;
}

function withoutTypedText<Work extends Job>(job: Work, { fullName }: CustomerDetails): Work {
  const { intake, quote, claim, timeline } = job;
  const masked = (text: string): string => maskNames(text, [fullName]);
  return {
    ...job,
    intake: intake && { ...intake, device: '', serial: '', condition: '', accessories: '' },
    quote: quote && { ...quote, lines: withPlainLabour(quote.lines, job), note: '' },
    claim: claim && {
      ...claim,
      itemName: { ro: masked(claim.itemName.ro), en: masked(claim.itemName.en) },
      reason: '',
    },
    timeline: timeline.map((entry) => ({ ...entry, note: '' })),
  };
}

/** The sale without the person: what was sold and paid stays, and whatever anyone typed about them goes. */
export function withoutPerson<
  Order extends Pick<OrderSnapshot, 'details' | 'returns' | 'job' | 'lines' | 'droppedLines'>,
>(order: Order): Order {
  const { returns, job, lines, droppedLines } = order;
  const { locker: _locker, ...details } = order.details;
  return {
    ...order,
    details: { ...details, ...NOBODY, shippingAddress: null },
    returns: returns.map((request) => ({ ...request, fullName: '', reason: '', note: '', iban: null })),
    lines: withPlainLabour(lines, job).map((line) => withNamesMasked(line, details)),
    ...(droppedLines && { droppedLines: droppedLines.map((line) => withNamesMasked(line, details)) }),
    job: job && withoutTypedText(job, details),
  };
}

export function jobWithoutPerson(job: JobSnapshot): JobSnapshot {
  return { ...withoutTypedText(job, job.customer), customer: { ...job.customer, ...NOBODY } };
}
