import type { AnafService } from '@rigshop/contracts/documents';
import { cuiDigits } from '@rigshop/romania/identifiers';
import { type Anaf } from '../anaf/anaf';
import type { Dependencies } from '../dependencies';

/** One company's place in one of ANAF's services. Each is polled, and remembered, on its own. */
export interface Mailbox {
  environment: AnafService;
  /** In digits. */
  cui: string;
  anaf: Anaf;
}

export type Needs = Pick<Dependencies, 'database' | 'settings' | 'anaf' | 'now'>;

export async function companyCui({ settings }: Needs): Promise<string> {
  return cuiDigits((await settings()).company.cui);
}

export async function currentMailbox(needs: Needs): Promise<Mailbox | null> {
  const anaf = await needs.anaf();
  const cui = anaf && (await companyCui(needs));
  return anaf && cui ? { environment: anaf.service, cui, anaf } : null;
}
