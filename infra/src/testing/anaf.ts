import type { z } from 'zod';
import { anafFaults } from '../stand-ins/anaf/faults';
import type { AnafMessage, AnafOffice } from '../stand-ins/anaf/office';

/** ANAF's side of a test. `add({ filter: 'P', xml })` is a supplier's invoice, and `'R'` a buyer's message. */
export interface TestAnaf extends AnafOffice {
  /** Replaces its faults. With none, it works. */
  fault(chosen?: z.input<typeof anafFaults>): void;
  /** Each upload of a document that it kept, the rejected ones too. */
  uploadsOf(number: string): AnafMessage[];
}

export function testAnaf(office: AnafOffice): TestAnaf {
  return Object.assign(office, {
    fault: (chosen = {}) => void (office.faults = anafFaults.parse(chosen)),
    uploadsOf: (number: string) =>
      office.messages.filter(({ xml }) => /<cbc:ID>(.*?)</.exec(xml)?.[1] === number),
  });
}

export { anafAddresses, anafKeys } from '../stand-ins/anaf/routes';
