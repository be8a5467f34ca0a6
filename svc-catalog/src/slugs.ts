import { words } from '@rigshop/romania/text';
import { randomBytes } from 'node:crypto';

export function slugOf(name: string, maxLength: number): string {
  return words(name)
    .join('-')
    .replace(/[^a-z0-9-]/g, '')
    .slice(0, maxLength);
}

/** A slug of digits alone would read as an id, and one that is taken gets a random tail. */
export function freeSlug(wanted: string, isTaken: boolean): string {
  return /[a-z]/.test(wanted) && !isTaken
    ? wanted
    : `${wanted || 'produs'}-${randomBytes(4).toString('hex')}`;
}
