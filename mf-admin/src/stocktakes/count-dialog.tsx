import { api } from '@rigshop/shell-api/client';
import { Dialog } from '@rigshop/ui/dialog';
import { TextField } from '@rigshop/ui/fields';
import { useChange } from '@rigshop/ui/use-change';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { ChangeButton } from '../forms/change-button';
import { ChangeForm } from '../forms/change-form';
import { useStocktakeText } from './texts';

export interface Counted {
  productId: number;
  name: string;
  counted?: number | null;
}

interface CountProps {
  id: number;
  product: Counted;
  onClose: () => void;
}

/** It starts empty, so that a count is never saved again without having been made again. */
function CountForm({ id, product: { productId, counted }, onClose }: CountProps): ReactNode {
  const t = useStocktakeText();
  const [typed, setTyped] = useState('');
  const [isWrong, setWrong] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  const change = useChange(
    () =>
      api('POST /admin/stocktakes/:id/counts', {
        params: { id },
        body: { productId, counted: Number(typed) },
      }),
    undefined,
    onClose,
  );
  // A barcode that is scanned into the field is too long to pass.
  const mutate = (): void => (/^\d{1,6}$/.test(typed.trim()) ? change.mutate() : setWrong(true));
  return (
    <>
      <ChangeForm change={{ ...change, mutate }} submit={t('save')} isSearch>
        <TextField
          label={t('total')}
          inputMode="numeric"
          autoComplete="off"
          ref={input}
          error={isWrong ? t('notWhole') : undefined}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </ChangeForm>
      {typeof counted === 'number' && (
        <div>
          <ChangeButton
            call={api('DELETE /admin/stocktakes/:id/counts/:productId', { params: { id, productId } })}
            onDone={onClose}
          >
            {t('forget')}
          </ChangeButton>
        </div>
      )}
    </>
  );
}

export function CountDialog(props: CountProps): ReactNode {
  return (
    <Dialog title={props.product.name} onClose={props.onClose}>
      {(close) => <CountForm {...props} onClose={close} />}
    </Dialog>
  );
}
