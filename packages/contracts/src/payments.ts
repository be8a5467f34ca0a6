export * from './payments/attempts';
export * from './payments/events';
export * from './payments/ledger';
