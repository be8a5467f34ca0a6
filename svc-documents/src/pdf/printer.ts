import type { Page } from 'puppeteer-core';

const IDLE_MS = 60_000;
const TIMEOUT_MS = 30_000;

const OFFLINE_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--disable-gpu',
  '--font-render-hinting=none',
];

export interface Printer {
  /** One call at a time. */
  print(html: string): Promise<Buffer>;
  close(): Promise<void>;
}

async function openTab(executablePath: string): Promise<Page> {
  const { launch } = await import('puppeteer-core');
  const browser = await launch({
    executablePath,
    // Chromium ends when its pipe closes, so it never outlives this process.
    pipe: true,
    args: [...OFFLINE_FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
    env: { PATH: process.env.PATH, HOME: process.env.HOME, TMPDIR: process.env.TMPDIR },
    protocolTimeout: TIMEOUT_MS,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
  try {
    const tab = await browser.newPage();
    await tab.setJavaScriptEnabled(false);
    await tab.setOfflineMode(true);
    return tab;
  } catch (error) {
    await browser.close();
    throw error;
  }
}

/** Keeps one tab, which is many times faster than a new one. The browser closes when idle or broken. */
export function createPrinter(executablePath: string): Printer {
  let tab: Page | null = null;
  let idle: NodeJS.Timeout | undefined;

  async function close(): Promise<void> {
    clearTimeout(idle);
    const browser = tab?.browser();
    tab = null;
    await browser?.close().catch(() => browser.process()?.kill('SIGKILL'));
  }

  async function print(html: string): Promise<Buffer> {
    clearTimeout(idle);
    try {
      if (!tab?.browser().connected) tab = await openTab(executablePath);
      await tab.setContent(html, { timeout: TIMEOUT_MS });
      const pdf = await tab.pdf({ preferCSSPageSize: true, printBackground: true, timeout: TIMEOUT_MS });
      idle = setTimeout(() => void close(), IDLE_MS);
      return Buffer.from(pdf);
    } catch (error) {
      await close();
      throw error;
    }
  }

  return { print, close };
}
