import { sampleSettings } from '@rigshop/infra/testing/samples';
import { ApiFailure, Link } from '@rigshop/shell-api';
import { DialogButton } from '@rigshop/ui/dialog';
import { TextField } from '@rigshop/ui/fields';
import { renderInShell } from '@rigshop/ui/testing/render';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { ProductForm } from './catalogue/product/product-form';
import { ChangeForm } from './forms/change-form';
import { EditForm } from './forms/edit-form';
import { LeaveGuard } from './forms/leave-guard';
import { Entries } from './frame/menu';
import { SettingsForm } from './settings/settings-form';
import { storedDraft } from './settings/stored-draft';
import { useDraft } from './settings/use-draft';
import { texts } from './texts';

const show = (element, surroundings = {}) =>
  renderInShell(element, { texts: { admin: texts }, ...surroundings });
const button = (name: string | RegExp) => screen.getByRole('button', { name });
const field = (name: string | RegExp, area = screen) => area.getByRole('textbox', { name });
const links = (options = {}) => screen.getAllByRole('link', options).map((link) => link.textContent);

describe('the side menu', () => {
  test("offers a technician only the workshop's own work", () => {
    show(<Entries of="technician" claimed={null} />);
    expect(links()).toEqual(['Jobs', 'Board', 'Calendar', 'Walk-in', 'Serials', 'Supplier warranty']);
    expect(screen.getAllByRole('group')).toHaveLength(1);
  });

  test('offers an accountant only the books', () => {
    show(<Entries of="accountant" claimed={null} />);
    expect(links()).toEqual([
      'Stocktakes',
      'Goods in',
      'Cash book',
      'Invoices',
      'Received invoices',
      'Stock value',
      'Accounting',
    ]);
  });

  test.each([
    ['clerk', false],
    ['owner', true],
  ])('offers the %s the orders, and the settings: %s', (role, hasSettings) => {
    show(<Entries of={role} claimed={null} />, { language: 'ro' });
    expect(links()).toContain('Comenzi');
    expect(links().includes('Setări')).toBe(hasSettings);
  });

  test.each([
    ['/admin', null, 'Today'],
    ['/admin/products/12', null, 'Products'],
    ['/admin/products/stock', null, 'Stock'],
    ['/admin/orders/12345678', 'service-orders', 'Jobs'],
  ])('at %s, with %s claimed, marks only %s', (at, claimed, entry) => {
    show(<Entries of="owner" claimed={claimed} />, { at });
    expect(links({ current: 'page' })).toEqual([entry]);
  });
});

describe('a setting', () => {
  afterEach(() => storedDraft.forget());
  function showTab(tab: string) {
    const Tab = () => <SettingsForm tab={tab} settings={sampleSettings} draft={useDraft(sampleSettings)} />;
    const { user } = show(<Tab />);
    const fill = (input: HTMLElement, text: string) => user.clear(input).then(() => user.paste(text));
    return { user, fill };
  }

  test('with a checksum is judged as it is typed, and discarding brings the saved one back', async () => {
    const { user, fill } = showTab('company');
    const [iban, save] = [field('IBAN'), button('Save')];
    const saved = iban.value;
    expect(save).toBeDisabled();
    await fill(iban, 'RO49 AAAA');
    await waitFor(() =>
      expect(iban).toHaveAccessibleDescription('A Romanian IBAN has 24 characters, and this has 8'),
    );
    await fill(iban, 'ro09 bcyp 0000 0012 3456 7890');
    expect(await screen.findByText('The IBAN’s check digits are right.')).toBeInTheDocument();
    expect(save).toBeEnabled();
    await user.click(button(/^Discard/));
    expect(iban).toHaveValue(saved);
  });

  test('of two parts is judged only once both are left', async () => {
    const { user, fill } = showTab('hours');
    const weekdays = within(screen.getByRole('group', { name: 'Monday to Friday' }));
    await fill(field('Opens', weekdays), '23');
    await user.tab();
    expect(weekdays.queryByRole('alert')).toBeNull();
    await fill(field('Closes', weekdays), '9.30');
    await user.tab();
    expect(await weekdays.findByRole('alert')).toHaveTextContent('The shop would close before it opens');
  });

  test('that lists couriers grows and shrinks by rows, and names the row at fault', async () => {
    const { user, fill } = showTab('delivery');
    const couriers = within(screen.getByRole('group', { name: 'Tracking links' }));
    const names = () => couriers.getAllByRole('textbox', { name: 'Courier' });
    await user.click(button('Add a courier'));
    await fill(names().at(-1), 'Porumbel');
    await user.click(button('Save'));
    expect(await couriers.findByRole('alert')).toHaveTextContent(
      `Courier ${names().length} needs a name, and an https link`,
    );
    await user.click(button('Remove: Porumbel'));
    expect(button('Save')).toBeDisabled();
  });
});

test("a new product needs a price, and its kind of part brings that kind's fields", async () => {
  const { user } = show(<ProductForm categories={[]} />);
  await user.click(field('Name'));
  await user.paste('Carcasă Zefir');
  await user.selectOptions(screen.getByRole('combobox', { name: /^Kind of part/ }), 'case');
  expect(screen.getByRole('checkbox', { name: 'Micro-ATX' })).not.toBeChecked();
  await user.type(field(/^Longest graphics card/), 'x');
  await user.click(button('Create the product'));
  await waitFor(() => expect(field(/^Price \(lei/)).toHaveAccessibleDescription(/^Write a price such as/));
  expect(field(/^Longest graphics card/)).toHaveAccessibleDescription('Write a number');
});

test('a conflict names its fields once each, and the rest of a double click answers nothing', async () => {
  const fields = { 'name.ro': '', 'name.en': '', price: '' };
  const error = new ApiFailure(409, { code: 'changed_meanwhile', message: '', fields });
  const editing = { error, isPending: false, saveOverTheirs: jest.fn(), takeTheirs: jest.fn() };
  const { user } = show(<EditForm editing={editing} labels={{ name: 'Name', price: 'Price' }} />);
  expect(screen.getByRole('alert')).toHaveTextContent('Someone else changed this meanwhile: Name, Price.');
  expect(screen.queryByRole('button', { name: 'Save' })).toBeNull();
  fireEvent.click(button(/^Drop mine/), { detail: 2 });
  expect(editing.takeTheirs).not.toHaveBeenCalled();
  await user.click(button(/^Drop mine/));
  expect(editing.takeTheirs).toHaveBeenCalledTimes(1);
  expect(editing.saveOverTheirs).not.toHaveBeenCalled();
});

describe('unsaved edits', () => {
  const form = (
    <ChangeForm change={{ error: null, isPending: false }} submit="Save">
      <TextField label="Note" />
    </ChangeForm>
  );
  const question = () => screen.queryByRole('alertdialog', { name: 'Leave without saving?' });

  test('hold a dialog open, but what was typed and taken back is no edit', async () => {
    const { user } = show(
      <LeaveGuard>
        <DialogButton label="Edit">{() => form}</DialogButton>
      </LeaveGuard>,
    );
    await user.click(button('Edit'));
    await user.type(field('Note'), 'Hi{Escape}');
    expect(question()).not.toBeNull();
    await user.click(button('Keep editing'));
    expect(field('Note')).toHaveValue('Hi');

    await user.clear(field('Note'));
    await user.keyboard('{Escape}');
    expect(question()).toBeNull();
    await user.click(button('Close'));
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  test('hold a link until they are dropped', async () => {
    const { user, address } = show(
      <LeaveGuard>
        {form}
        <Link to="/elsewhere">Elsewhere</Link>
      </LeaveGuard>,
    );
    await user.type(field('Note'), 'Hi');
    await user.click(screen.getByRole('link'));
    expect([question() !== null, address()]).toEqual([true, '/']);
    await user.click(button('Drop the changes'));
    expect(address()).toBe('/elsewhere');
  });
});
