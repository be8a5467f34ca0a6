export type ProgramName = 'postgres' | 'redis-server' | 'nats-server' | 'chromium';

export interface Program {
  title: string;
  /** The variable that names the program's file, or a server to use instead of it. */
  setting: string;
  /** Other names that it goes by on the PATH. */
  aliases: string[];
  /** Where it is when it is not on the PATH. A `*` stands for a version, and the newest wins. */
  places: string[];
  /** Programs beside it that are needed too. */
  companions: string[];
  apt: string;
  brew: string[];
}

export const PROGRAMS: Record<ProgramName, Program> = {
  postgres: {
    title: 'PostgreSQL',
    setting: 'POSTGRES_URL',
    aliases: [],
    places: [
      '/usr/lib/postgresql/*/bin/postgres',
      '/usr/pgsql-*/bin/postgres',
      '/opt/homebrew/opt/postgresql@*/bin/postgres',
      '/usr/local/opt/postgresql@*/bin/postgres',
    ],
    companions: ['initdb', 'pg_basebackup'],
    apt: 'postgresql',
    brew: ['postgresql@17'],
  },
  'redis-server': {
    title: 'Redis',
    setting: 'REDIS_URL',
    aliases: ['valkey-server'],
    places: ['/usr/bin/redis-server'],
    companions: [],
    apt: 'redis-server',
    brew: ['redis'],
  },
  'nats-server': {
    title: 'NATS',
    setting: 'NATS_URL',
    aliases: [],
    places: ['/usr/sbin/nats-server'],
    companions: [],
    apt: 'nats-server',
    brew: ['nats-server'],
  },
  chromium: {
    title: 'Chromium',
    setting: 'CHROMIUM_PATH',
    aliases: ['chromium-headless-shell', 'chromium-browser', 'google-chrome'],
    places: [
      '/usr/lib/chromium/chromium-headless-shell',
      '/usr/lib/chromium/chromium',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ],
    companions: [],
    // Without the browser's own windows it starts, and opens a page, with a fraction of the work.
    apt: 'chromium-headless-shell',
    brew: ['--cask', 'chromium'],
  },
};
