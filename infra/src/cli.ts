import { createRequire } from 'node:module';
import { backUp } from './backup/back-up';
import { restore, restoreInPlace } from './backup/restore';
import { resume } from './backup/resume';
import { describe, findCommand, required, runCommandLine, type Command } from './commands';
import { doctor } from './doctor/doctor';
import { goLive } from './go-live/go-live';
import { readLauncherConfig, type LauncherConfig } from './launcher/config';
import { resetPassword } from './reset-password';
import { say } from './say';
import { runStandIns } from './stand-ins/alone';
import { start } from './start';
import { IS_CHECKOUT } from './workspaces';

const config = (): LauncherConfig => readLauncherConfig(process.env);

/** What an operator runs. The package and the tools image have only these. */
const COMMANDS: Command[] = [
  { help: [['start', 'Run the whole shop']], run: () => start('production') },
  {
    help: [
      ['go-live [folder] [--yes]', 'Back up a stopped demo into the folder, and turn it into a live shop'],
      ['go-live --backed-up', 'The same for a PostgreSQL that you have backed up yourself'],
    ],
    options: { yes: { type: 'boolean' }, 'backed-up': { type: 'boolean' } },
    run: ([folder], options) =>
      goLive(
        config(),
        { folder, confirmed: options.yes === true, backedUp: options['backed-up'] === true },
        say,
      ),
  },
  {
    help: [['doctor', 'Check that stock, orders, payments and invoices agree']],
    run: async () => (process.exitCode = (await doctor(config(), say)) ? 0 : 1),
  },
  {
    help: [['backup [folder]', 'Copy every database and the secrets, also while the shop runs']],
    run: ([folder]) => backUp(config(), folder, say),
  },
  {
    help: [
      ['restore <folder>', 'Fill an empty DATA_DIR from a backup, with invoicing and expiry paused'],
      ['restore --in-place', 'Pause a PostgreSQL that you restored yourself, and empty NATS and Redis'],
    ],
    options: { 'in-place': { type: 'boolean' } },
    run: ([folder], options) =>
      options['in-place']
        ? restoreInPlace(config(), say)
        : restore(config(), required(folder, "the backup's folder"), say),
  },
  {
    help: [
      ['resume', 'Say what a restored shop is waiting for'],
      [
        'resume --payments-checked --last-invoice <number|none> [--already-invoiced <order,order>]',
        'End the pause',
      ],
    ],
    options: {
      'payments-checked': { type: 'boolean' },
      'last-invoice': { type: 'string' },
      'already-invoiced': { type: 'string' },
    },
    run: (_words, options) => resume(config(), options, say),
  },
  {
    help: [
      ['reset-password [e-mail]', 'Print a new password for the owner, or for a member of staff'],
      ['reset-password --no-two-step', 'Also turn off their two-step sign-in'],
    ],
    options: { 'no-two-step': { type: 'boolean' } },
    run: ([email], options) =>
      resetPassword(config(), { email, endTwoStep: options['no-two-step'] === true }, say),
  },
  {
    help: [['stand-ins', "Run only the demo's inbox, payment providers and couriers, for containers"]],
    run: runStandIns,
  },
];

const [name = '--help', ...args] = process.argv.slice(2);
const command = findCommand(COMMANDS, name);
const wantsHelp = ['--help', '-h', 'help'].includes(name);

if (command) runCommandLine(command, args);
else {
  const settings = 'HOST, PORT, DATA_DIR and the other settings are described in docs/configuration.md.';
  if (wantsHelp) say(`Usage: rigshop <command>\n\n${describe(COMMANDS)}\n\n${settings}`);
  if (IS_CHECKOUT) createRequire(__filename)('./developer-cli.js');
  else if (!wantsHelp) {
    process.stderr.write(`There is no command called ${name}. See: rigshop --help\n`);
    process.exitCode = 1;
  }
}
