/**
 * A server-rendered page shows its controls before its scripts have arrived. This small script comes first,
 * keeps what the visitor does to them meanwhile, and does it again once the page has hydrated.
 */

type Field = HTMLInputElement | HTMLSelectElement;

const WAITING = '[data-hydrated=false]';

/** By control, so that an impatient second press counts once. */
const presses = new Map<Element, () => void>();
const fields = new Map<Field, { value: string; checked: boolean }>();

/** Each render puts a field back to what the page believes, so this comes before every replay. */
function restoreFields(): void {
  for (const [field, state] of fields) Object.assign(field, state);
}

function replay(): void {
  if (document.querySelector(WAITING)) return;
  hydration.disconnect();
  restoreFields();
  for (const [control, again] of presses) {
    control.removeAttribute('aria-busy');
    restoreFields();
    again();
  }
}
const hydration = new MutationObserver(replay);

function hold(event: Event, control: Element, again: () => void): void {
  event.preventDefault();
  control.setAttribute('aria-busy', 'true');
  presses.set(control, again);
}

function onClick(event: Event, target: Element): void {
  const control = target.closest<HTMLElement>('button[type=button], a[href]');
  if (!control) return;
  // A link works by itself, but leaving would lose a press that waits. Pressed again, it goes anyway.
  const waitsItsTurn =
    !presses.has(control) && [...presses.keys()].some((held) => held.matches('button, form'));
  if (control.matches('button') || waitsItsTurn) hold(event, control, () => control.click());
}

function onChange(_event: Event, target: Element): void {
  const field = target as Field;
  const checked = 'checked' in field && field.checked;
  fields.set(field, { value: field.value, checked });
  if (field.type === 'select-one')
    presses.set(field, () => field.dispatchEvent(new Event('change', { bubbles: true })));
  if (field.type === 'checkbox')
    presses.set(field, () => Object.assign(field, { checked: !checked }).click());
}

/** A form with an action works by itself. Any other would reload the page, with what was typed in its address. */
function onSubmit(event: Event, target: Element): void {
  if (!target.hasAttribute('action')) hold(event, target, () => (target as HTMLFormElement).requestSubmit());
}

for (const [type, keep] of Object.entries({
  click: onClick,
  input: onChange,
  change: onChange,
  submit: onSubmit,
})) {
  addEventListener(
    type,
    (event) => {
      const { target } = event;
      if (!(target instanceof Element) || !target.closest(WAITING)) return;
      // React listens before it has finished, and must not act on this as well.
      event.stopPropagation();
      keep(event, target);
    },
    { capture: true },
  );
}
hydration.observe(document, { subtree: true, attributeFilter: ['data-hydrated'] });
