import type { AnafService } from '@rigshop/contracts/documents';

/**
 * - `down`: ANAF did nothing. `unsure`: it may have, and the call went wrong afterwards.
 * - `keys`, `grant`, `rights`: the application, the owner's authorisation, or its right to this company.
 * - `quota`: this message may not be asked about again today.
 * - `refused`: ANAF will not take this file, or does not know this id. `gone`: it keeps a message for 60 days.
 */
export type AnafFault = 'down' | 'unsure' | 'keys' | 'grant' | 'rights' | 'quota' | 'refused' | 'gone';

/** The message is ours and may be logged. ANAF's own `words` can quote an invoice. */
export class AnafError extends Error {
  constructor(
    readonly fault: AnafFault,
    message: string,
    readonly words: string[] = [],
  ) {
    super(message);
  }

  /** The next call would fail too, whatever it were about. */
  get isGeneral(): boolean {
    return this.fault !== 'quota' && this.fault !== 'refused' && this.fault !== 'gone';
  }
}

export interface Upload {
  xml: Buffer;
  /** The seller's. */
  cui: string;
  buyer: 'consumer' | 'firm' | 'foreign_firm';
}

export type UploadStatus =
  | { state: 'processing' }
  /** Its ZIP holds the sealed invoice, or the errors. */
  | { state: 'accepted' | 'rejected'; downloadId: string }
  | { state: 'not_taken'; words: string };

export const FILTERS = { sent: 'T', received: 'P', errors: 'E', buyers: 'R' } as const;

export interface Message {
  /** What `download` takes. */
  id: string;
  uploadIndex: string;
  createdAt: Date | null;
  /** ANAF's own words, such as `FACTURA PRIMITA`. */
  type: string;
  details: string;
}

/** A little under ANAF's 60, by a clock that may differ from ours. */
export const LISTED_MS = 60 * 86_400_000 - 3_600_000;

/** e-Factura, for every replica together within ANAF's limits. Each call may throw an `AnafError`. */
export interface Anaf {
  service: AnafService;
  /** Whether what it takes and holds is in the shop's books. In a live shop, the test service's is not. */
  counts: boolean;
  /** Answers with the upload's index. */
  upload(upload: Upload): Promise<string>;
  status(uploadIndex: string): Promise<UploadStatus>;
  /** A ZIP, which may be cut off: `openSealedZip` tells. */
  download(id: string): Promise<Buffer>;
  /** All pages, from `from` or as far back as ANAF lists, until now. A message can be listed 15 minutes late. */
  list(cui: string, filter: keyof typeof FILTERS, from: Date): Promise<Message[]>;
}
