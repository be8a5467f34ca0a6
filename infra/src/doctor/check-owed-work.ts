import { EVENT_SOURCES } from '@rigshop/contracts/event';
import { OVERDUE_WORK, type Overdue } from '@rigshop/service-kit/overdue-work';
import type { Check, Finding } from './finding';

const WAITING: Record<Overdue['kind'], string> = {
  events: 'events wait to be published. Check NATS and the disk',
  pdfs: 'PDFs wait to be printed. Check Chromium and Redis',
  mails: 'mails wait to be sent. Check the mail server and Redis',
  orders: 'orders wait for a reminder, their expiry or the release of their stock',
  refunds: 'refunds wait for their provider to take them',
};

export const owedWork: Check = async (cluster) => {
  const findings: Finding[] = [];
  for (const owner of EVENT_SOURCES) {
    // With no count, which grows while the shop sells: a fault must read the same twice.
    for (const { kind, since } of await cluster.query<Overdue>(owner, OVERDUE_WORK))
      findings.push({ text: `In ${owner}, since ${since.toISOString()}, ${WAITING[kind]}` });
  }
  return findings;
};
