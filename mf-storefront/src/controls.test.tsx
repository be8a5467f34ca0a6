import { useCart, useToasts } from '@rigshop/shell-api';
import { renderInShell } from '@rigshop/ui/testing/render';
import { screen } from '@testing-library/react';
import { CartLine } from './cart/cart-line';
import { CompareBar, CompareToggle } from './compare/compare-bar';
import { ContactForm } from './contact/contact-form';
import { ProductTabs } from './products/product-tabs';
import { texts } from './texts';

const show = (element) => renderInShell(element, { texts: { storefront: texts } });
const button = (name: string | RegExp) => screen.getByRole('button', { name });

describe("a cart line's quantity", () => {
  const fan = { id: 7, type: 'product', name: 'Fan', price: 50, imageUrl: null } as const;
  function showLine(quantity: number, obtainable?: number) {
    useCart.setState({ items: [{ ...fan, quantity }] });
    const quoted = (item) => obtainable && { ...item, onSale: true, obtainable };
    const Lines = () =>
      useCart().items.map((item) => <CartLine key={item.id} item={item} quoted={quoted(item)} />);
    return show(<Lines />);
  }

  test('steps up with its sum, and never below one', async () => {
    const { user } = showLine(1);
    expect(button(/^One fewer/)).toBeDisabled();
    await user.dblClick(button(/^One more/));
    expect(screen.getByRole('status')).toHaveTextContent('3');
    expect(screen.getByRole('listitem')).toHaveTextContent('150 lei');
    await user.click(button(/^Remove/));
    expect(useCart.getState().items).toEqual([]);
  });

  test('past the stock cannot grow, and one step down reaches the stock', async () => {
    const { user } = showLine(5, 2);
    expect(screen.getByRole('listitem')).toHaveTextContent('Only 2 in stock');
    expect(button(/^One more/)).toBeDisabled();
    await user.click(button(/^One fewer/));
    expect(screen.getByRole('status')).toHaveTextContent('2');
  });
});

test('a fifth product is not compared, and the shopper is told why', async () => {
  const toggles = [1, 2, 3, 4, 5].map((id) => <CompareToggle key={id} product={{ id, name: `PC ${id}` }} />);
  const { user } = show([...toggles, <CompareBar key="bar" />]);
  for (const box of screen.getAllByRole('checkbox')) await user.click(box);
  expect(screen.getByRole('checkbox', { name: 'Compare PC 5' })).not.toBeChecked();
  expect(useToasts.getState().toasts).toMatchObject([
    { message: expect.stringContaining('up to four products') },
  ]);
  expect(screen.getByRole('link', { name: 'Compare (4)' })).toHaveAttribute(
    'href',
    '/compare?id=1&id=2&id=3&id=4',
  );
});

test("a product's tabs and the focus follow the arrow keys, Home and End", async () => {
  const product = { id: 1, name: 'Nova', specifications: { psu: '650 W' }, warrantyMonths: 24 };
  const { user } = show(<ProductTabs product={product} />);
  await user.tab();
  for (const [key, name, content] of [
    ['ArrowRight', 'Specifications', '650 W'],
    ['End', 'Warranty', '30-day returns'],
    ['ArrowRight', 'Description', 'Nova'],
    ['ArrowLeft', 'Warranty', '24-month warranty'],
    ['Home', 'Description', 'Nova'],
  ]) {
    await user.keyboard(`{${key}}`);
    expect(screen.getByRole('tab', { name, selected: true })).toHaveFocus();
    expect(screen.getByRole('tabpanel', { name })).toHaveAttribute('data-selected', 'true');
    expect(screen.getByRole('tabpanel', { name })).toHaveTextContent(content);
  }
});

test('the contact form names what is missing, and keeps what was typed', async () => {
  useCart.setState({ loaded: true });
  const { user } = show(<ContactForm />);
  const field = (name: string) => screen.getByRole('textbox', { name });
  expect(field('Subject')).toHaveAttribute('placeholder', 'A PC, a repair or an order');
  const typed = { Name: 'Test Visitor', Subject: 'A noisy fan', Message: 'It rattles when cold.' };
  for (const [name, text] of Object.entries(typed)) {
    await user.click(field(name));
    await user.paste(text);
  }
  await user.click(button('Send the message'));
  expect(field('E-mail')).toHaveAccessibleDescription('Please enter a valid email address.');
  expect(field('E-mail')).toHaveFocus();
  expect(screen.getByRole('alert')).toHaveTextContent(/privacy/i);
  for (const [name, text] of Object.entries(typed)) expect(field(name)).toHaveValue(text);
});
