import type { TableRules } from '@rigshop/service-kit/table-rules';

/** An erasure deletes a customer's documents, but for the invoices and stornos that the law wants kept. */
export const tables: TableRules = {
  order_copies: {
    goLive: 'empty',
    doctor: true,
    personal: { exportedAs: null, erasure: 'rewrite', freeText: ['snapshot.details.notes', 'snapshot.job'] },
  },
  documents: {
    goLive: 'empty',
    doctor: true,
    personal: { exportedAs: 'documents', erasure: 'delete', freeText: ['filing_reference'] },
  },
  mails: {
    goLive: 'empty',
    doctor: false,
    personal: { exportedAs: 'mails', erasure: 'rewrite', freeText: ['message', 'last_error'] },
  },
  purchase_order_copies: { goLive: 'empty', doctor: false, personal: false },
  sales_quote_copies: {
    goLive: 'empty',
    doctor: false,
    personal: { exportedAs: null, erasure: 'delete', freeText: ['snapshot.note', 'snapshot.customer.notes'] },
  },
  // The sealed ZIP is a record that the law wants kept. What is shown of a buyer's message is masked.
  received_documents: {
    goLive: 'empty',
    doctor: true,
    personal: { exportedAs: null, erasure: 'keep', freeText: ['message', 'search'] },
  },
  received_polls: { goLive: 'empty', doctor: true, personal: false },
  connections: { goLive: 'keep', doctor: false, personal: false },
  filings: { goLive: 'empty', doctor: true, personal: { exportedAs: null, erasure: 'keep' } },
  filing_services: { goLive: 'empty', doctor: false, personal: false },
  listed_invoices: { goLive: 'empty', doctor: true, personal: false },
  anaf_grants: { goLive: 'empty', doctor: false, personal: false },
  anaf_authorisations: { goLive: 'empty', doctor: false, personal: false, restore: 'empty' },
  anaf_turns: { goLive: 'empty', doctor: false, personal: false },
  anaf_calls: { goLive: 'empty', doctor: false, personal: false },
  invoice_counters: { goLive: 'empty', doctor: true, personal: false },
  lost_numbers: { goLive: 'empty', doctor: true, personal: false },
};
