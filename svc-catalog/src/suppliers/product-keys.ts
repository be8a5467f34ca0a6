/** SQL for the forms in which codes are compared. Zeros before a barcode, letter case and spaces make no other code. */
export const gtinKey = (column: string): string => `lpad(${column}, 14, '0')`;
export const makerKey = (column: string): string => `upper(replace(${column}, ' ', ''))`;
export const brandKey = (column: string): string =>
  `nullif(regexp_replace(lower(${column}), '[^[:alnum:]]', '', 'g'), '')`;
