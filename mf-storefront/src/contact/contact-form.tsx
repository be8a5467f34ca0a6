import { ApiFailure, useCart } from '@rigshop/shell-api';
import { api, send } from '@rigshop/shell-api/client';
import { Actions, Button, ButtonLink } from '@rigshop/ui/button';
import { Failure, hasCode } from '@rigshop/ui/failure';
import { Empty, Notice } from '@rigshop/ui/feedback';
import { Checkbox, Fields, StackedForm, TextArea, TextField } from '@rigshop/ui/fields';
import { isEmail } from '@rigshop/ui/is-email';
import { randomKey } from '@rigshop/ui/random-key';
import { useState, type ReactNode } from 'react';
import { useForm, type UseFormRegisterReturn } from 'react-hook-form';
import { useContactText } from './texts';

const TEXT_FIELDS = ['name', 'email', 'subject', 'message'] as const;
const PATTERNS = { name: /\S.*\S/, subject: /\S/, message: /\S/ };

type TextName = (typeof TEXT_FIELDS)[number];
type Typed = Record<TextName, string> & { consent: boolean };

function MessageForm({ onSent }: { onSent: () => void }): ReactNode {
  const t = useContactText();
  const hydrated = useCart(({ loaded }) => loaded);
  const [idempotencyKey, setKey] = useState(randomKey);
  const [failure, setFailure] = useState<unknown>();
  // With no default for a field, what was typed into it before the page hydrated is kept.
  const { register, handleSubmit, setError, formState } = useForm<Typed>({ mode: 'onTouched' });
  const field = (
    name: TextName,
  ): UseFormRegisterReturn & { label: string; placeholder: string; error?: string } => ({
    ...register(name, name === 'email' ? { validate: isEmail } : { required: true, pattern: PATTERNS[name] }),
    label: t(`form.${name}`),
    placeholder: t(`placeholders.${name}`),
    error: formState.errors[name] && t(`invalid.${name}`),
  });

  async function submit(typed: Typed, key = idempotencyKey): Promise<void> {
    try {
      await send(api('POST /contact-messages', { body: { ...typed, consent: true }, idempotencyKey: key }));
      onSent();
    } catch (error) {
      if (hasCode(error, 'idempotency_key_reused')) {
        // An earlier wording arrived although its reply did not. This one is a new message.
        const fresh = randomKey();
        setKey(fresh);
        return submit(typed, fresh);
      }
      const refused = TEXT_FIELDS.filter((name) => error instanceof ApiFailure && name in error.fields);
      for (const name of refused) setError(name, { type: 'refused' }, { shouldFocus: true });
      setFailure(refused.length > 0 ? undefined : error);
    }
  }

  return (
    <StackedForm onSubmit={handleSubmit((typed) => submit(typed))}>
      <Fields>
        <TextField autoComplete="name" maxLength={200} {...field('name')} />
        <TextField type="email" autoComplete="email" maxLength={100} {...field('email')} />
        <TextField wide maxLength={200} {...field('subject')} />
        <TextArea wide rows={5} maxLength={5000} {...field('message')} />
        <Checkbox label={t('form.consent')} {...register('consent', { required: true })} />
      </Fields>
      {formState.errors.consent && <Notice tone="danger">{t('invalid.consent')}</Notice>}
      {hasCode(failure, 'rate_limited') ? (
        <Failure error={failure} />
      ) : (
        Boolean(failure) && <Notice tone="danger">{`${t('form.failed')}. ${t('form.failedText')}`}</Notice>
      )}
      <noscript>{t('form.needsScript')}</noscript>
      <Actions>
        <Button type="submit" disabled={!hydrated || formState.isSubmitting}>
          {t('form.send')}
        </Button>
        <ButtonLink look="quiet" to="/legal/privacy" target="_blank">
          {t('form.policy')}
        </ButtonLink>
      </Actions>
    </StackedForm>
  );
}

export function ContactForm(): ReactNode {
  const t = useContactText();
  const [sent, setSent] = useState(false);

  return (
    <div aria-live="polite">
      {sent ? (
        <Empty icon="check" title={t('form.sent')} text={t('form.sentText')}>
          <Button look="secondary" onClick={() => setSent(false)}>
            {t('form.another')}
          </Button>
        </Empty>
      ) : (
        <MessageForm onSent={() => setSent(true)} />
      )}
    </div>
  );
}
