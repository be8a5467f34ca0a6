import type { Database } from '@rigshop/service-kit/database';
import type { ReadSettings } from '@rigshop/service-kit/settings-copy';
import type { AnafConnection } from './anaf/connect';
import type { Render } from './pdf/render';

/** What the routes' use cases are given. */
export interface Dependencies {
  database: Database;
  settings: ReadSettings;
  render: Render;
  /** Undefined until the owner has connected and authorised it. */
  anaf: () => Promise<AnafConnection | undefined>;
  publicUrl: string;
  now: () => Date;
  wakeWorkers: () => void;
}
