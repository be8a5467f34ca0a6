import fc from 'fast-check';
import { readDescription, withoutMarkup } from './markup';

test.each([
  ['Sub 5 < 7 & "gata"\n\n<RGB> inclus', '', 'Sub 5 < 7 & "gata"\n\n<RGB> inclus'],
  [
    '<h3 style="x">Titlu</h3><p onclick="x()">Unu\n<b>doi</b></p><script>x()</script>',
    '<h2>Titlu</h2>\n<p>Unu <strong>doi</strong></p>',
    'Titlu\n\nUnu doi',
  ],
  [
    '<a href="javascript:x()">a</a> <a href="https://a.example/">b</a><img src=x onerror=x()>',
    '<a>a</a> <a href="https://a.example/">b</a>',
    'a b',
  ],
  [
    'Unu\n\nDoi <i>&amp;</i>\nTrei<ul>\n<li>a</li>\n</ul>',
    'Unu<br /><br />Doi <em>&amp;</em><br />Trei<ul><li>a</li>\n</ul>',
    'Unu\n\nDoi &\nTrei\n\na',
  ],
  ['<div>&lt;b&gt;</div><div>Doi</div>', '&lt;b&gt;<br /><br />Doi', '<b>\n\nDoi'],
  ['<p>&nbsp;</p><iframe src="x">y</iframe>', '', ''],
])('%j', async (written, html, text) => expect(await readDescription(written)).toEqual({ html, text }));

test('entities are read in a text from another shop', async () => {
  expect(await withoutMarkup('Căști &amp; boxe <5 W &#8211; noi')).toBe('Căști & boxe <5 W – noi');
});

test('whatever is written, only safe tags are left, and the words survive another reading', async () => {
  const pieces = [
    '<p>',
    '</p>',
    '<b>',
    '</b>',
    '<li>',
    '<br>',
    '<div>',
    '</div>',
    '<script>',
    '</script>',
    '<svg/onload=x>',
    '<!--',
    '-->',
    '<a href="',
    'javascript:',
    '">',
    '<',
    '>',
    '&lt;',
    '"',
    ' onclick=x ',
    'a',
    '\n',
    ' ',
  ];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 25 }), async (written) => {
      const { html, text } = await readDescription(written.join(''));
      expect(
        html.replace(/<\/?(p|strong|li|a)>|<br \/>|<a href(="(?!\s*javascript:)[^"<>]*")?>/g, ''),
      ).not.toContain('<');
      expect((await readDescription(html || text)).text.replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    }),
    { numRuns: 500 },
  );
});
