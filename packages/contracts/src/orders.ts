export * from './orders/checkout';
export * from './orders/contact';
export * from './orders/lifecycle';
export * from './orders/order';
