import { ApiFailure } from '@rigshop/shell-api';

const CODES = ['changed_meanwhile', 'product_changed', 'settings_changed'];

/** The paths of the fields that a colleague has changed, if that is why a save was refused. */
export function conflictsOf(error: unknown): string[] {
  return error instanceof ApiFailure && CODES.includes(error.code) ? Object.keys(error.fields) : [];
}
