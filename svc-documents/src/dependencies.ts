import type { Database } from '@rigshop/service-kit/database';
import type { ReadSettings } from '@rigshop/service-kit/settings-copy';
import type { Render } from './pdf/render';

/** What the routes' use cases are given. */
export interface Dependencies {
  database: Database;
  settings: ReadSettings;
  render: Render;
  publicUrl: string;
  now: () => Date;
  wakeWorkers: () => void;
}
