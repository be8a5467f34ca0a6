const TRACKING = /^(utm_|fbclid$|gclid$)/;

/** One address for all the ways to spell a query: parameters in order, and none that only tracks a click. */
export function normaliseUrl(url: string): string {
  const queryStart = url.indexOf('?');
  if (queryStart < 0) return url;
  const query = new URLSearchParams(
    [...new URLSearchParams(url.slice(queryStart))].filter(([name]) => !TRACKING.test(name)),
  );
  query.sort();
  return url.slice(0, queryStart) + (query.size > 0 ? `?${query.toString()}` : '');
}
