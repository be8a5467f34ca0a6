import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Initial1798156800000 implements MigrationInterface {
  name = 'Initial1798156800000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('CREATE TABLE daily_spend (day date PRIMARY KEY, tokens bigint NOT NULL)');
  }

  down(): Promise<void> {
    return Promise.reject(new Error('The first migration cannot be undone'));
  }
}
