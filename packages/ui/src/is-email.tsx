/** Catches a slip before a form is sent. It takes every address that the servers take, and they decide. */
export function isEmail(typed: string): boolean {
  return /^[^\s@]+@[^\s@]+\.[^\s@]{2,}$/.test(typed.trim());
}
