import fc from 'fast-check';
import { defineTexts } from './texts';

const texts = defineTexts({
  en: {
    secret: 'Secret',
    note: { from: '{{name}} wrote: {{text}}.' },
    days_one: '{{count}} day',
    days_other: '{{count}} days',
  },
  ro: {
    secret: 'Secret',
    note: { from: '{{name}} a scris: {{text}}.' },
    days_one: '{{count}} zi',
    days_few: '{{count}} zile',
    days_other: '{{count}} de zile',
  },
});

test('counts in the three Romanian forms and the two English ones', () => {
  const inRomanian = [0, 1, 2, 19, 20, 101, 120].map((count) => texts('ro')('days', { count }));
  expect(inRomanian).toEqual([
    '0 zile',
    '1 zi',
    '2 zile',
    '19 zile',
    '20 de zile',
    '101 zile',
    '120 de zile',
  ]);
  expect([1, 20].map((count) => texts('en')('days', { count }))).toEqual(['1 day', '20 days']);
});

test('gives back whatever a user typed, untouched', () => {
  const syntax = fc.constantFrom(
    '$t(secret)',
    '$t(',
    ')',
    '{{text}}',
    '{{name}}',
    '{{- name}}',
    '{{',
    '}}',
    '$&',
    '<b>',
  );
  const typed = fc.array(fc.oneof(syntax, fc.string({ maxLength: 3 }))).map((parts) => parts.join(''));
  fc.assert(
    fc.property(typed, typed, (name, text) => {
      expect(texts('en')('note.from', { name, text })).toBe(`${name} wrote: ${text}.`);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('reads no value as an option', () => {
  const values = { name: 'Ana', text: 'da', lng: 'en', returnObjects: true };
  expect(texts('ro')('note.from', values)).toBe('Ana a scris: da.');
});

test('fails on a key that has no text, so that no reader sees the key', () => {
  expect(() => texts('ro')('absent')).toThrow('There is no text for absent');
});
