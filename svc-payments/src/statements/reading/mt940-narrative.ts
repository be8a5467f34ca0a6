import { fold } from '@rigshop/romania/text';
import { tidyCell } from '@rigshop/service-kit/tables/sheet';
import { oneLine, type Credit } from './credit';

type Narrative = Pick<Credit, 'payer' | 'details'>;

const LINE_WIDTH = 65;
const TAG_WIDTH = ':86:'.length;
/** A subfield this long is full, and may end in the middle of a word. */
const FULL_SUBFIELD = 25;
/** BCR and Alpha Bank break a line anywhere, at any length. */
const BREAKS_ANYWHERE = /^RO\d\d(RNCB|BUCU)/;

/** ING parts its numbered subfields with `~`, BRD with `+`, Raiffeisen with `^`, and others with `?` or `>`. */
const SUBFIELDS = /^\w{0,4}(?<mark>[~+^?>])[0-3]\d/;
const NO_NAME = /^(\W*|[A-Z]{2}\d\d[A-Z\d]{11,30})$/;
const PAYER =
  /(?:pl[aă]titor|ordonator):? (.{1,140}?)(?= (?:[A-Z]{4}RO\w\w\b|[A-Z]{2}\d\d[A-Z\d]{11}|CODFISC|CUI\b)|[ ;,-]+(?:detalii|beneficiar)|;|$)/i;
const CODED_PAYER = /\/ORDP\/(?:\/NAME\/)?([^/]{1,140})/;
const DETAILS = /detalii(?: (?:[iî]ncasare|plat[aă]))?:? (.+)/i;

/** A full line was cut where it ended, perhaps inside an order's number. A shorter one ended with a word. */
function unwrap(lines: string[], account: string): string {
  const isFull = ({ length }: string, at: number): boolean =>
    length === LINE_WIDTH || (at === 0 && length === LINE_WIDTH - TAG_WIDTH);
  return lines
    .map((line, at) => (BREAKS_ANYWHERE.test(account) || isFull(line, at) ? line : `${line} `))
    .join('');
}

/** 20 to 29 and 60 to 63 are what the payer wrote, and 32 and 33 their name. ING has their IBAN in 33. */
function fromSubfields(text: string, mark: string): Narrative {
  const subfields = text
    .split(new RegExp(`\\${mark}(?=[0-3]\\d|6[0-3]|$)`))
    .slice(1)
    .map((part) => ({ code: Number(part.slice(0, 2)), value: part.slice(2) }));
  const textOf = (codes: RegExp): string =>
    subfields
      .filter(({ code, value }) => codes.test(`${code}`) && (code !== 33 || !NO_NAME.test(value.trim())))
      .map(({ code, value }, at, all) =>
        value.length >= FULL_SUBFIELD && all[at + 1]?.code === code + 1 ? value : `${value} `,
      )
      .join('');
  return {
    payer: textOf(/^3[23]$/),
    details: textOf(/^(2\d|6[0-3])$/).replace(/^AMT RCD \w{3} [\d.,]+/, ''),
  };
}

function fromProse(text: string): Narrative {
  const payer = PAYER.exec(text);
  if (!payer) return { payer: CODED_PAYER.exec(text)?.[1] ?? '', details: text };
  return { payer: payer[1] ?? '', details: DETAILS.exec(text.slice(payer.index))?.[1] ?? text };
}

/** Field 86, which each bank lays out its own way. `supplement` is the second line of field 61. */
export function readNarrative(padded: string[], supplement: string, account: string): Narrative {
  // Within the width, a space at the end of a line is part of the text.
  const lines = padded.map((line) => line.slice(0, LINE_WIDTH) + line.slice(LINE_WIDTH).trimEnd());
  const joined = lines.join('');
  const mark = SUBFIELDS.exec(joined)?.groups?.mark;
  const read = mark ? fromSubfields(joined, mark) : fromProse(oneLine(unwrap(lines, account)));
  const [payer, details, more] = [read.payer, read.details, supplement].map((text) =>
    oneLine(tidyCell(text)),
  );
  const isRepeat = fold(`${payer} ${details}`).includes(fold(more ?? ''));
  return { payer: payer ?? '', details: oneLine(details ?? '', isRepeat ? '' : (more ?? '')) };
}
