export * from './catalog/holds';
export * from './catalog/products';
export * from './catalog/settings';
