export * from './payments/attempts';
export * from './payments/costs';
export * from './payments/events';
export * from './payments/ledger';
export * from './payments/margins';
export * from './payments/provider-balances';
export * from './payments/sales';
export * from './payments/statements';
