import type { MigrationInterface, QueryRunner } from 'typeorm';
import type { Sql } from './database';

type Step = string | ((sql: Sql) => Promise<void>);

/** Its name is stored, and ends in the time in milliseconds that says when its turn is. The way back is a backup. */
export function migration(name: string, ...steps: Step[]): new () => MigrationInterface {
  return class {
    name = name;

    async up(runner: QueryRunner): Promise<void> {
      for (const step of steps) await (typeof step === 'string' ? runner.query(step) : step(runner.manager));
    }

    down(): Promise<void> {
      return Promise.reject(new Error('A migration is not undone. Restore a backup instead'));
    }
  };
}
