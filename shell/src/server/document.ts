import { BOOT_ID, type Boot } from '../boot';
import type { RenderedPage } from './render';
import { THEME_COLOR } from './site-files';

export interface ShellAssets {
  release: string;
  /** Runs before anything is shown. */
  firstScript: string;
  files: string[];
}

function tags(files: string[], ending: RegExp, tag: (file: string) => string): string {
  return files
    .filter((file) => ending.test(file))
    .map(tag)
    .join('');
}

/** The page around what React rendered. It has no inline script or style, so the strict CSP holds. */
export function toDocument(
  { html, boot, files }: RenderedPage,
  assets: ShellAssets,
  reloadAfter: Boot['reloadAfter'],
): string {
  // React puts the title, meta tags and image preloads before the first element.
  const bodyStart = html.indexOf('<div');
  const head = [
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta name="theme-color" content="${THEME_COLOR}">`,
    '<link rel="manifest" href="/manifest.webmanifest"><link rel="apple-touch-icon" href="/assets/icon-192.png">',
    html.slice(0, bodyStart),
    tags(assets.files, /\/mark\.\w+\.svg$/, (file) => `<link rel="icon" href="${file}">`),
    tags([...assets.files, ...files], /\.css$/, (file) => `<link rel="stylesheet" href="${file}">`),
    tags(
      assets.files,
      /\.woff2$/,
      (file) => `<link rel="preload" as="font" type="font/woff2" crossorigin href="${file}">`,
    ),
    boot.hydrate ? `<script async blocking="render" src="${assets.firstScript}"></script>` : '',
    tags(assets.files, /\.js$/, (file) => `<script defer fetchpriority="low" src="${file}"></script>`),
    tags(files, /\.js$/, (file) => `<link rel="preload" as="script" fetchpriority="low" href="${file}">`),
  ].join('');
  // With `<` escaped, no text in the data can close its script element.
  const data = JSON.stringify({ ...boot, reloadAfter }).replaceAll('<', '\\u003c');
  const body = `<div id="root">${html.slice(bodyStart)}</div><script type="application/json" id="${BOOT_ID}">${data}</script>`;
  return `<!doctype html><html lang="${boot.language}"><head>${head}</head><body>${body}</body></html>`;
}
