import { parseSync } from '@swc/core';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../workspaces';

/** The text of each source file, by its path from the root. Tests and their tools are left out. */
export function sourceFiles(): Map<string, string> {
  const list = ['ls-files', '--cached', '--others', '--exclude-standard', '*/src/*.ts', '*/src/*.tsx'];
  const files = execFileSync('git', list, { cwd: ROOT, encoding: 'utf8' })
    .split('\n')
    .filter(
      (file) =>
        /^(?!.*(\.test\.|\.conformance\.|\/testing\/)).+/.test(file) && existsSync(path.join(ROOT, file)),
    );
  return new Map(files.map((file) => [file, readFileSync(path.join(ROOT, file), 'utf8')]));
}

/** The parts of swc's nodes that are read here. */
interface Node {
  type?: string;
  id?: Node;
  init?: Node;
  key?: Node;
  value?: Node | string;
  expression?: Node;
  properties?: Node[];
  elements?: Node[];
}

function nodesIn(tree: unknown): Node[] {
  return typeof tree === 'object' && tree !== null ? [tree, ...Object.values(tree).flatMap(nodesIn)] : [];
}

/** By dotted key. Whatever is not written out as a string has no text. */
function flatten(node: Node, key: string): [key: string, text: string | null][] {
  const below = (name: unknown): string => (key ? `${key}.${String(name)}` : String(name));
  if (node.expression) return flatten(node.expression, key);
  if (node.elements) return node.elements.flatMap((element, at) => flatten(element, below(at)));
  if (node.properties)
    return node.properties.flatMap((each) =>
      each.key && each.value ? flatten(each.value as Node, below(each.key.value)) : [],
    );
  return [[key, node.type === 'StringLiteral' ? (node.value as string) : null]];
}

export interface LanguagePair {
  file: string;
  en: Map<string, string | null>;
  ro: Map<string, string | null>;
}

/** Every object that is named `en`, with the `ro` that follows or precedes it, also from a `…-ro.ts` beside a `…-en.ts`. */
export function languagePairsIn(files: Map<string, string>): LanguagePair[] {
  return [...files].flatMap(([file, own]) => {
    const sources = file.endsWith('-en.ts')
      ? [own, files.get(file.replace(/en\.ts$/, 'ro.ts')) ?? '']
      : [own];
    if (!/\ben(: [^=\n]+ =| =|:) \{/.test(own)) return [];
    const nodes = nodesIn(
      sources.map((source) => parseSync(source, { syntax: 'typescript', tsx: file.endsWith('x') })),
    );
    const named = (language: string): LanguagePair['en'][] =>
      nodes
        .filter((node) => (node.id ?? node.key)?.value === language)
        .map((node) => new Map(flatten((node.init ?? node.value ?? {}) as Node, '')))
        .filter((texts) => !texts.has(''));
    const romanian = named('ro');
    return named('en').map((en, at) => ({ file, en, ro: romanian[at] ?? new Map() }));
  });
}

function placeholders(text: string): string {
  return [...new Set(text.match(/\{\{(?!count\})[^}]+\}\}/g))].toSorted().join();
}

export function faultsIn({ en, ro }: LanguagePair): string[] {
  const inEnglish = (key: string): string => (en.has(key) ? key : key.replace(/_few$/, '_other'));
  const fewForms = [...en.keys()].map((key) => key.replace(/_other$/, '_few'));
  return [...new Set([...en.keys(), ...fewForms, ...ro.keys()])].flatMap((key) => {
    const [english, romanian] = [en.get(inEnglish(key)), ro.get(key)];
    if (english === undefined) return [`${key} is missing in English`];
    if (romanian === undefined || (english && romanian === '')) return [`${key} is missing in Romanian`];
    if (english === null || romanian === null) return [];
    if (placeholders(romanian) !== placeholders(english))
      return [`${key} has other placeholders in Romanian`];
    return /[şţŞŢ]/.test(romanian) ? [`${key} has a cedilla where a comma belongs`] : [];
  });
}
