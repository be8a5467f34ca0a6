import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';

export function onPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  return folders.map((folder) => path.join(folder, name)).find((file) => existsSync(file));
}

/** The file at a place, where one `*` may stand for a version. */
export function atPlace(place: string): string | undefined {
  const [before = '', after] = place.split('*');
  if (after === undefined) return existsSync(place) ? place : undefined;
  const [folder, prefix] = [path.dirname(`${before}x`), path.basename(`${before}x`).slice(0, -1)];
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.startsWith(prefix))
    .toSorted((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => path.join(folder, name, after))
    .find((file) => existsSync(file));
}
