interface Dated {
  createdAt: string;
}

/**
 * The next page of two lists that are each newest first, from one page of each. What is not taken is
 * fetched again, so `taken` says how far to move in each list.
 */
export function mergeLists<Row extends Dated>(
  first: Row[],
  second: Row[],
  size: number,
): { rows: Row[]; taken: [first: number, second: number] } {
  const rows = [...first, ...second]
    .toSorted((a, b) => b.createdAt.localeCompare(a.createdAt))
    .slice(0, size);
  const fromFirst = rows.filter((row) => first.includes(row)).length;
  return { rows, taken: [fromFirst, rows.length - fromFirst] };
}
