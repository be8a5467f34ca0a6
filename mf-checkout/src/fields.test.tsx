import { renderInShell } from '@rigshop/ui/testing/render';
import { screen, waitFor } from '@testing-library/react';
import { FormProvider, useForm } from 'react-hook-form';
import { EMPTY_FORM } from './checkout/checkout-form';
import { CouponField } from './checkout/coupon-field';
import { toTypedAddress } from './forms/address';
import { AddressFields } from './forms/address-fields';
import { CompanyFields } from './forms/company-fields';
import { ContactSection } from './forms/contact-section';
import { SendingForm } from './forms/sending-form';
import { texts } from './texts';

/** Shows fields in checkout's form. `send` gives what it would send, or nothing while a field is at fault. */
function showInForm(fields) {
  let sent;
  function Form() {
    const form = useForm({ defaultValues: EMPTY_FORM, mode: 'onTouched' });
    return (
      <FormProvider {...form}>
        <SendingForm sending={false} onSubmit={form.handleSubmit((values) => (sent = values))}>
          {fields}
          <button type="submit">Send</button>
        </SendingForm>
      </FormProvider>
    );
  }
  const { user } = renderInShell(<Form />, { texts: { checkout: texts } });
  async function fill(name: string | RegExp, text: string) {
    await user.clear(field(name));
    await user.paste(text);
  }
  const send = () => user.click(screen.getByRole('button', { name: 'Send' })).then(() => sent);
  return { user, fill, send, wasSent: () => sent !== undefined };
}

const field = (name: string | RegExp) => screen.getByRole('textbox', { name });

test('each fault of a contact stands beside its field, the first takes the focus, and what was typed stays', async () => {
  const { fill, send } = showInForm(<ContactSection of="order" />);
  await fill('Full name', 'www.prize.example');
  await fill('E-mail', 'ana@test');
  expect(await send()).toBeUndefined();
  expect(field('Full name')).toHaveAccessibleDescription('Write only the name, without a web address');
  expect(field('E-mail')).toHaveAccessibleDescription('Valid email is required');
  expect(field('Phone')).toHaveAccessibleDescription('Valid phone number is required');
  expect(field('Full name')).toHaveFocus();
  expect(field('E-mail')).toHaveValue('ana@test');
});

test('a foreign phone number is remarked on, and accepted', async () => {
  const { fill, send } = showInForm(<ContactSection of="order" />);
  await fill('Phone', '+49 30 1234567');
  await fill('Full name', 'Ana Pop');
  await fill('E-mail', 'ana@test.example');
  expect(screen.getByText(/does not look like a Romanian phone number/)).toBeInTheDocument();
  expect(await send()).toMatchObject({ phone: '+49 30 1234567' });
});

test('a town is edited and sent by keyboard like any other field', async () => {
  const { user, fill, wasSent } = showInForm(<AddressFields kind="billing" label="Billing address" />);
  const city = screen.getByRole('combobox', { name: 'City' });
  await fill('Street and number', 'Strada Testelor 1');
  await user.selectOptions(screen.getByRole('combobox', { name: 'County' }), 'Arad');
  await user.type(city, 'Nou{Home}Satu {Enter}');
  expect([city.value, wasSent()]).toEqual(['Satu Nou', true]);
});

test('in Bucharest a sector takes the place of the city', async () => {
  const { user, fill, send } = showInForm(<AddressFields kind="billing" label="Billing address" />);
  const list = (name: string) => screen.getByRole('combobox', { name });
  await fill('Street and number', 'Strada Testelor 1');
  await user.type(list('City'), 'Arad');
  await user.selectOptions(list('County'), 'București');
  expect(screen.queryByRole('combobox', { name: 'City' })).toBeNull();
  expect(await send()).toBeUndefined();
  expect(list('Sector')).toHaveAccessibleDescription('Choose one from the list');

  await user.selectOptions(list('Sector'), 'Sector 3');
  expect(toTypedAddress((await send()).billing)).toEqual({
    address: 'Strada Testelor 1',
    city: 'Sector 3',
    county: 'București',
  });
});

test("a company's details are asked for, and checked, only while its box is ticked", async () => {
  const { user, fill, send } = showInForm(<CompanyFields />);
  const asCompany = screen.getByRole('checkbox', { name: 'I am buying for a company' });
  expect(screen.queryByRole('textbox')).toBeNull();
  await user.click(asCompany);
  await fill('CUI', 'RO12345675');
  expect(await send()).toBeUndefined();
  expect(field('Company name')).toHaveAccessibleDescription('Company name is required');
  expect(field('CUI')).toHaveAccessibleDescription(/CUI is not valid/);
  await fill('CUI', 'ro 12345674');
  await waitFor(() => expect(field('CUI')).toBeValid());

  await user.click(asCompany);
  expect(await send()).toMatchObject({ asCompany: false });
});

describe('a coupon', () => {
  test('is applied by Enter, which does not place the order, and says its minimum', async () => {
    const coupon = { code: 'MARE', problem: 'coupon_below_minimum', minimum: 5000 };
    const { user, wasSent } = showInForm(<CouponField coupon={coupon} />);
    await user.type(field(/^Coupon code/), 'mare{Enter}');
    expect(field(/^Coupon code/)).toHaveAccessibleDescription(/at least 5\.000\slei/);
    expect(wasSent()).toBe(false);
    await user.click(screen.getByRole('button', { name: 'Remove' }));
    expect(field(/^Coupon code/)).toHaveValue('');
  });

  test('that was only typed counts too', async () => {
    const { fill, send } = showInForm(<CouponField coupon={null} />);
    await fill(/^Coupon code/, ' IARNA10 ');
    expect(await send()).toMatchObject({ couponCode: 'IARNA10' });
  });
});
