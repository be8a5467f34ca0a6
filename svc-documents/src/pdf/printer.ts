import type { Browser, Page } from 'puppeteer-core';

const IDLE_MS = 60_000;
const TIMEOUT_MS = 30_000;
/** A tab's memory grows a little with each page that it prints. */
const PRINTS_PER_TAB = 100;

const OFFLINE_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--disable-gpu',
  '--font-render-hinting=none',
];

export interface Chromium {
  executablePath: string;
  /** Root never has one. */
  sandbox: boolean;
}

export interface Printer {
  print(html: string): Promise<Buffer>;
  close(): Promise<void>;
}

interface Tab {
  page: Page;
  prints: number;
}

interface Session {
  browser: Promise<Browser>;
  freeTabs: Tab[];
}

async function launchBrowser({ executablePath, sandbox }: Chromium): Promise<Browser> {
  const { launch } = await import('puppeteer-core');
  return launch({
    executablePath,
    // Chromium ends when its pipe closes, so it never outlives this process.
    pipe: true,
    args: [...OFFLINE_FLAGS, ...(sandbox && process.getuid?.() !== 0 ? [] : ['--no-sandbox'])],
    env: { PATH: process.env.PATH, HOME: process.env.HOME, TMPDIR: process.env.TMPDIR },
    protocolTimeout: TIMEOUT_MS,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
}

async function openTab(browser: Browser): Promise<Tab> {
  const page = await browser.newPage();
  await page.setJavaScriptEnabled(false);
  await page.setOfflineMode(true);
  return { page, prints: 0 };
}

async function printIn({ browser, freeTabs }: Session, html: string): Promise<Buffer> {
  const { page, prints } = freeTabs.pop() ?? (await openTab(await browser));
  await page.setContent(html, { timeout: TIMEOUT_MS });
  const pdf = await page.pdf({ preferCSSPageSize: true, printBackground: true, timeout: TIMEOUT_MS });
  if (prints + 1 < PRINTS_PER_TAB) freeTabs.push({ page, prints: prints + 1 });
  else await page.close();
  return Buffer.from(pdf);
}

/**
 * Keeps one browser, with a tab for each print under way: a used tab is many times faster than a new one.
 * The browser closes when idle or broken, and the next print starts another.
 */
export function createPrinter(chromium: Chromium, idleMs = IDLE_MS): Printer {
  let current: Session | null = null;
  let printing = 0;
  let idle: NodeJS.Timeout | undefined;

  async function end(session: Session | null): Promise<void> {
    if (current === session) current = null;
    const browser = await session?.browser.catch(() => undefined);
    await browser?.close().catch(() => browser.process()?.kill('SIGKILL'));
  }

  function begin(): Session {
    const session: Session = { browser: launchBrowser(chromium), freeTabs: [] };
    // A failure to launch is reported by the print that waits for it.
    session.browser.then((browser) => browser.once('disconnected', () => void end(session))).catch(() => {});
    return session;
  }

  return {
    async print(html) {
      clearTimeout(idle);
      const session = (current ??= begin());
      printing += 1;
      try {
        return await printIn(session, html);
      } catch (error) {
        await end(session);
        throw error;
      } finally {
        printing -= 1;
        if (printing === 0) idle = setTimeout(() => void end(current), idleMs).unref();
      }
    },
    close() {
      clearTimeout(idle);
      return end(current);
    },
  };
}
