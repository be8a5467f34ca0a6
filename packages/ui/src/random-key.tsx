/** An idempotency key. `crypto.randomUUID` is missing on a page that is not served over HTTPS. */
export function randomKey(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))]
    .map((part) => part.toString(16).padStart(8, '0'))
    .join('');
}
