import type { Address } from '@rigshop/romania/address';
import { BUCHAREST } from '@rigshop/romania/counties';
import { words } from '@rigshop/romania/text';

const VILLAGE = /^(sat|satul)$/;
const TOWN = /^(mun|municipiul?|or|oras|orasul|loc|localitatea?)$/;
const COMMUNE = /^(com|comuna)$/;
const COUNTY = /^(jud|judet|judetul)$/;
const POSTCODE = /(?<!\d)\d{6}(?!\d)/;

const ABBREVIATIONS = new Map([
  ['tg', 'targu'],
  ['rm', 'ramnicu'],
  ['sf', 'sfantu'],
  ['sfantul', 'sfantu'],
]);

/** Names that had an `î` until 1993, and that a list with no diacritics may still spell with an `i`. */
const OLD_SPELLING = /^(tir[gn]|rimn|risn|vilc|cimp|sfint|sin[gmnpt]|birl|hir[ls]|dimb)/;

/** The words of a place's name, in one spelling. */
export function placeWords(text: string): string[] {
  const modern = text.normalize('NFC').replace(/(?<=\p{L})î(?=\p{L})/giu, 'a');
  return words(modern)
    .map((word) => word.replace(OLD_SPELLING, (stem) => stem.replace('i', 'a')))
    .map((word) => ABBREVIATIONS.get(word) ?? word);
}

export function isPlaceLabel(word: string): boolean {
  return [VILLAGE, TOWN, COMMUNE, COUNTY].some((label) => label.test(word));
}

interface Part {
  label: string;
  name: string;
}

/** `sat Luna de Sus com. Florești (Cluj)` has three parts. */
function partsOf(typed: string): Part[] {
  const parts: Part[] = [];
  for (const piece of typed.replace(POSTCODE, ',').split(/[,;()/]/)) {
    let part = { label: '', name: '' };
    parts.push(part);
    for (const word of placeWords(piece)) {
      if (!isPlaceLabel(word)) part.name += word;
      else if (part.name === '') part.label ||= word;
      else parts.push((part = { label: word, name: '' }));
    }
  }
  return parts.filter(({ label, name }) => name !== '' && !COUNTY.test(label));
}

/** The town that a text names, and whatever else it names beside it, such as the commune. */
export function readTown(typed: string): { name: string; within: string[] } {
  const parts = partsOf(typed);
  const town =
    parts.find(({ label }) => VILLAGE.test(label)) ??
    parts.find(({ label }) => !COMMUNE.test(label)) ??
    parts[0];
  return { name: town?.name ?? '', within: parts.filter((part) => part !== town).map(({ name }) => name) };
}

/** The same for a town as buyers type it and as a courier lists it. A misspelt town has another key. */
export function townKey({ countyCode, city }: Address): string | null {
  const name = countyCode === BUCHAREST ? 'bucuresti' : readTown(city).name;
  return countyCode && name ? `${countyCode}:${name}` : null;
}
