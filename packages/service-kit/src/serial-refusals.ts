import type { UnitState } from '@rigshop/contracts/catalog';
import { en, type ErrorCode } from '@rigshop/contracts/error-texts';
import { ApiError } from './errors';

type SerialCode = Extract<ErrorCode, `serial${string}`>;

/** It names the serial or the product, in its message and in the fields that a page's text is filled from. */
export function serialRefusal(code: SerialCode, named: Record<string, string | number>): ApiError {
  const fields = Object.fromEntries(Object.entries(named).map(([name, value]) => [name, String(value)]));
  const message = en[code].replace(/{{(\w+)}}/g, (_all, name: string) => fields[name] ?? '');
  const isMistyped = ['serial_repeated', 'serial_unreadable', 'serials_miscounted'].includes(code);
  return new ApiError(isMistyped ? 422 : 409, code, message, fields);
}

const WHEREABOUTS: Record<UnitState, SerialCode> = {
  on_shelf: 'serial_on_shelf',
  reserved: 'serial_reserved',
  sold: 'serial_sold',
  faulty: 'serial_faulty',
  in_workshop: 'serial_reserved',
  at_supplier: 'serial_at_supplier',
  sent_back: 'serial_gone',
  written_off: 'serial_gone',
  removed: 'serial_unknown',
};

/** Says where a unit is, to someone who needed it elsewhere. */
export function whereaboutsRefusal(unit: {
  serial: string;
  state: UnitState;
  orderId: string | null;
}): ApiError {
  const { serial, state, orderId } = unit;
  return serialRefusal(WHEREABOUTS[state], { serial, ...(orderId && { orderId }) });
}
