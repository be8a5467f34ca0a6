import { ro } from '@rigshop/contracts/error-texts';
import { ApiFailure } from '@rigshop/shell-api';
import { screen } from '@testing-library/react';
import { DialogButton } from './dialog';
import { Failure } from './failure';
import { SelectField, TextArea, TextField } from './fields';
import { Pager } from './pager';
import { SendFailure } from './send-failure';
import { renderInShell } from './testing/render';
import { UnitPicker } from './unit-picker';

const button = (name: string) => screen.getByRole('button', { name });
const options = () => screen.getAllByRole('option').map((option) => option.textContent);

describe('a field', () => {
  test.each([
    [TextField, 'textbox'],
    [TextArea, 'textbox'],
    [SelectField, 'combobox'],
  ])('is named by its label and described by its error (%p)', (Field, role) => {
    renderInShell(
      <>
        <Field label="City" error="City is required" />
        <Field label="Notes" />
      </>,
    );
    expect(screen.getByRole(role, { name: 'City', description: 'City is required' })).toBeInvalid();
    expect(screen.getByRole(role, { name: 'Notes', description: '' })).toBeValid();
  });

  test('drops the invisible marks of a paste before the form reads it, except from a password', async () => {
    const read: string[] = [];
    const onChange = ({ target }) => read.push(target.value);
    const { user } = renderInShell(
      <>
        <TextField label="IBAN" onChange={onChange} />
        <TextField label="Shown password" autoComplete="new-password" onChange={onChange} />
      </>,
    );
    for (const field of screen.getAllByRole('textbox')) {
      await user.click(field);
      await user.paste('RO49\u200bAAAA');
    }
    expect(read).toEqual(['RO49AAAA', 'RO49\u200bAAAA']);
  });

  test('lists its own options first, and a list of numbers in the order given', () => {
    const periods: [string, string][] = [
      ['24', 'Two years'],
      ['12', 'One year'],
    ];
    renderInShell(
      <SelectField label="Period" options={periods}>
        <option value="">As sold</option>
      </SelectField>,
    );
    expect(options()).toEqual(['As sold', 'Two years', 'One year']);
  });
});

test('a dialog is named by its title, closes by its button or from inside, and opens afresh', async () => {
  const { user } = renderInShell(
    <DialogButton label="Edit" title="Coupon">
      {(close) => <TextField label="Code" onKeyDown={({ key }) => key === 'Enter' && close()} />}
    </DialogButton>,
  );
  await user.click(button('Edit'));
  expect(screen.getByRole('dialog', { name: 'Coupon' })).toContainElement(screen.getByRole('textbox'));
  await user.type(screen.getByRole('textbox'), 'IARNA');
  await user.click(button('Close'));
  expect(screen.queryByRole('dialog')).toBeNull();

  await user.click(button('Edit'));
  expect(screen.getByRole('textbox')).toHaveValue('');
  await user.type(screen.getByRole('textbox'), '{Enter}');
  expect(screen.queryByRole('dialog')).toBeNull();
});

describe('the pager', () => {
  test('turns pages in the address, keeps the filters, and leaves the first page unnumbered', async () => {
    const { user, address } = renderInShell(<Pager total={51} pageSize={25} />, { at: '/list?search=ssd' });
    await user.click(screen.getByRole('link', { name: 'Next' }));
    await screen.findByText('2 / 3');
    expect(address()).toBe('/list?search=ssd&page=2');
    expect(screen.getByRole('link', { name: 'Previous' })).toHaveAttribute('href', '/list?search=ssd');
  });

  test.each([
    ['?page=3', 51, ['/?page=2']],
    ['?page=9', 51, ['/?page=3']],
    ['?page=-1', 51, ['/?page=2']],
    ['?page=two', 51, ['/?page=2']],
    ['', 25, []],
  ])('at %j of %i rows leads to %j', (at, total, links) => {
    renderInShell(<Pager total={total} pageSize={25} />, { at: `/${at}` });
    expect(screen.queryAllByRole('link').map((link) => link.getAttribute('href'))).toEqual(links);
  });
});

test('units are picked from none to all that are left', async () => {
  const onChange = jest.fn();
  const lines = [{ line: 4, name: 'Fan', most: 2, quantity: 2 }];
  const { user } = renderInShell(<UnitPicker label="Units" lines={lines} onChange={onChange} />);
  expect(options()).toEqual(['0 / 2', '1 / 2', '2 / 2']);
  await user.selectOptions(screen.getByRole('combobox', { name: 'Fan' }), '0 / 2');
  expect(onChange.mock.calls).toEqual([[4, 0]]);
});

describe('a failure', () => {
  const refusal = (status: number, code: string) =>
    new ApiFailure(status, { code, message: 'For developers' });

  test("is told in the reader's language, never by its code, and can be tried again", async () => {
    const onRetry = jest.fn();
    const { user } = renderInShell(
      <Failure error={refusal(409, 'from_a_newer_release')} onRetry={onRetry} />,
      { language: 'ro' },
    );
    expect(screen.getByRole('alert').textContent).toBe(ro.internal_error);
    await user.click(button('Încearcă din nou'));
    expect(onRetry).toHaveBeenCalledTimes(1);
  });

  test.each([
    [0, 'network', /may or may not have gone through/],
    [503, 'unavailable', /may or may not have gone through/],
    [409, 'out_of_stock', /Nothing was ordered/],
  ])('of a write with %i %s says %s', (status, code, sentence) => {
    renderInShell(<SendFailure error={refusal(status, code)} />);
    expect(screen.getByText(sentence)).toBeInTheDocument();
  });
});
