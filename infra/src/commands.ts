import { SetupError } from '@rigshop/service-kit/config';
import { errorMessage } from '@rigshop/service-kit/log';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { say } from './say';

export interface Command {
  /** How it is typed, and what it does. The first word is its name. */
  help: [usage: string, summary: string][];
  options?: ParseArgsConfig['options'];
  run(words: string[], options: Record<string, unknown>): Promise<unknown>;
}

export function findCommand(commands: Command[], name: string | undefined): Command | undefined {
  return commands.find(({ help }) => help[0]?.[0].split(' ')[0] === name);
}

export function describe(commands: Command[]): string {
  const line = ([usage, summary]: [string, string]): string =>
    usage.length < 28 ? `  ${usage.padEnd(28)}${summary}` : `  ${usage}\n${' '.repeat(30)}${summary}`;
  return commands.flatMap(({ help }) => help.map(line)).join('\n');
}

/** A word that the command cannot do without. */
export function required(word: string | undefined, what: string): string {
  if (!word) throw new SetupError(`Name ${what}. See: rigshop --help`);
  return word;
}

async function parseAndRun(command: Command, args: string[]): Promise<unknown> {
  if (args.includes('--help') || args.includes('-h')) return say(describe([command]));
  let parsed;
  try {
    parsed = parseArgs({ args, options: command.options, allowPositionals: true });
  } catch (error) {
    throw new SetupError(`${errorMessage(error).split('. ')[0]}.\n\n${describe([command])}`);
  }
  return command.run(parsed.positionals, parsed.values);
}

export function runCommandLine(command: Command, args: string[]): void {
  parseAndRun(command, args).catch((error: unknown) => {
    const explained =
      error instanceof SetupError ? error.message : error instanceof Error ? error.stack : error;
    process.stderr.write(`${String(explained)}\n`);
    process.exit(1);
  });
}
