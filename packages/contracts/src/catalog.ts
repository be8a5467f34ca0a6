export * from './catalog/attributes';
export * from './catalog/browsing';
export * from './catalog/holds';
export * from './catalog/products';
export * from './catalog/services';
export * from './catalog/settings';
