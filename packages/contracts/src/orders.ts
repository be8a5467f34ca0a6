export * from './orders/checkout';
export * from './orders/lifecycle';
export * from './orders/order';
