import type { Finding } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { peakWatts, recommendedWatts, type Parts } from './parts';
import type { Judgement } from './rules';
import { buildTexts } from './texts';

function written(value: unknown, language: Language): string {
  if (Array.isArray(value)) return value.join(', ') || '–';
  return typeof value === 'number' && language === 'ro' ? String(value).replace('.', ',') : String(value);
}

/** Puts judgements into plain words, with the numbers that they rest on. A text names one as `{{cpu.socket}}`. */
export function explain(judgements: Judgement[], parts: Parts, language: Language): Finding[] {
  // Which outcomes a rule has, and which attributes they name, is known only once it is judged.
  const t = buildTexts(language) as (key: string, values?: object) => string;
  const peakW = peakWatts(parts) ?? 0;
  const attributes = Object.entries(parts).flatMap(([slot, part]) =>
    Object.entries(part ?? {}).map(([name, value]) => [`${slot}.${name}`, written(value, language)] as const),
  );
  const values = {
    ...Object.fromEntries(attributes),
    peakW,
    advisedW: recommendedWatts(peakW, parts),
    port: t(parts.drive?.driveFormat === 'M.2 2280' ? 'm2Port' : 'sataPort'),
  };
  return judgements.map(({ rule, outcome, slots }) => {
    const text = t(`${rule}.${outcome}`, values);
    return {
      rule,
      slots,
      verdict: outcome === 'note' ? 'fits' : outcome,
      note: outcome === 'note',
      reason: outcome === 'unknown' ? t('lackOfData', { what: text }) : text,
    };
  });
}
