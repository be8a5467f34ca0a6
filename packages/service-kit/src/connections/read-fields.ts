import {
  CONNECTIONS,
  keepsSecrets,
  type ConnectionField,
  type ConnectionName,
  type FieldValues,
} from '@rigshop/contracts/connection-table';
import { email, line, text } from '@rigshop/contracts/wire';
import { visible } from '@rigshop/romania/text';
import { z } from 'zod';
import { invalid } from '../errors';

/** No message quotes what was typed. */
const KINDS: Record<Exclude<ConnectionField['kind'], 'choice'>, z.ZodType<string>> = {
  // A long key that is copied from a mail or a PDF comes broken over lines.
  key: text(1000)
    .overwrite((key) => key.replace(/\s/g, ''))
    .regex(/^[!-~]+$/, 'A key has only plain letters, digits and signs. Copy it again, whole'),
  text: text(200).regex(/^\P{Cc}+$/u, 'Expected one line'),
  host: line(253)
    .toLowerCase()
    .regex(z.regexes.hostname, 'Expected only a name such as smtp.example.com, with no port'),
  port: line(5).refine(
    (port) => /^[1-9]\d*$/.test(port) && Number(port) <= 65_535,
    'Expected a port such as 465 or 587',
  ),
  email,
};

/** Cleans what was typed or pasted. A secret that is left blank is taken from what was saved. */
export function readFields(
  name: ConnectionName,
  typed: Record<string, string | number>,
  saved: FieldValues,
): FieldValues {
  const { fields } = CONNECTIONS[name];
  const read: FieldValues = {};
  const faults = new Map<string, string>();
  for (const [field, value] of Object.entries(typed)) {
    const row = Object.hasOwn(fields, field) ? fields[field] : undefined;
    if (!row) throw invalid({ body: `The fields are ${Object.keys(fields).join(', ')}` });
    if (visible(String(value)).trim() === '') continue;
    const kind = row.kind === 'choice' ? z.enum(Object.keys(row.choices ?? {})) : KINDS[row.kind];
    const { data, error } = kind.safeParse(String(value));
    if (error) faults.set(field, error.issues[0]?.message ?? '');
    else read[field] = data;
  }
  for (const [field, { isSecret, isOptional }] of Object.entries(fields)) {
    if (read[field] || faults.has(field)) continue;
    const kept = isSecret && saved[field];
    if (kept && keepsSecrets(name, saved, read)) read[field] = kept;
    else if (!isOptional) faults.set(field, kept ? 'Type it again for the new server' : 'Required');
  }
  if (faults.size > 0) throw invalid(Object.fromEntries(faults));
  return read;
}
