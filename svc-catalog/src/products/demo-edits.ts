/** Showing, hiding, filing or counting a product says nothing of whether it is real. */
const ARRANGING = [
  'status',
  'published',
  'archived',
  'featured',
  'category',
  'stock',
  'stockChange',
  'keepInStock',
];

/** A demo product whose field, by its name in a row or in the API, is changed becomes the shop's own. */
export function makesOwn(field: string): boolean {
  return !ARRANGING.includes(field);
}
