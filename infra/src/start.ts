import { setFlagsFromString } from 'node:v8';
import { buildStale } from './build/build-stale';
import type { Mode } from './build/fingerprint';
import { rebuildOnChange } from './build/watch';
import { usesDemoInbox } from './launcher/environments';
import { createShop, type Shop } from './launcher/shop';
import { say } from './say';
import { DEPLOYABLES, IS_CHECKOUT } from './workspaces';

function announce({ url, config, owner }: Shop): void {
  const unused = config.ADMIN_EMAIL !== undefined && config.ADMIN_EMAIL !== owner.email;
  const lines = [
    '',
    `  Shop         ${url}`,
    `  Back office  ${url}/admin`,
    `  E-mail       ${owner.email}${unused ? ' (ADMIN_EMAIL names only the first owner)' : ''}`,
    `  Password     ${owner.generatedPassword ? `${owner.generatedPassword} (until you change it)` : 'the one that you chose'}`,
    ...(usesDemoInbox(config) ? [`  Demo inbox   ${url}/inbox`] : []),
    '',
    `The shop is open. Its logs are in ${config.DATA_DIR}/logs. Ctrl-C stops it.`,
  ];
  say(lines.join('\n'));
}

/** Runs the whole shop until a signal ends it. */
export async function start(mode: Mode): Promise<void> {
  // Demo mail passes through this process, and V8 would answer that by doubling its heap.
  setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=30');
  // A closed terminal must not end the launcher before it has stopped what it started.
  process.stdout.on('error', () => {});
  const shop = await createShop({ environment: process.env, liveReload: mode === 'development', say });
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      if (!stopping) say('\nStopping');
      stopping ??= shop.stop().then(() => process.exit(0));
    });
  }

  try {
    await shop.start(IS_CHECKOUT ? buildStale(DEPLOYABLES, mode, say) : undefined);
  } catch (error) {
    await (stopping ?? shop.stop());
    throw error;
  }
  announce(shop);
  if (mode === 'development') rebuildOnChange(shop, say);
}
