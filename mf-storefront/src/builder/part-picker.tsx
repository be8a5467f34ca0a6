import type { Build, BuildChoice, BuildSlot } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import type { Page } from '@rigshop/shell-api';
import { api, readPage } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { SearchField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { ProductImage } from '@rigshop/ui/product-image';
import { useReply } from '@rigshop/ui/use-reply';
import { useState, type ReactNode } from 'react';
import { selectionWith } from './address';
import styles from './parts.module.css';
import { useBuilderText } from './texts';
import { Reasons, Verdict } from './verdict';

const PAGE_SIZE = 20;
const TYPING_PAUSE_MS = 200;

interface PickerProps {
  build: Build;
  slot: BuildSlot;
  onPick: (productId: number) => void;
}

export function PartPicker({ build, slot, onPick }: PickerProps): ReactNode {
  const t = useBuilderText();
  const [asked, ask] = useState({ search: '', offset: 0 });
  const others = selectionWith(build, slot);
  const currentId = build.parts.find((part) => part.slot === slot)?.product.id;

  const query = `slot=${slot}&${others}&limit=${PAGE_SIZE}&offset=${asked.offset}&search=${encodeURIComponent(asked.search)}`;
  const read = (): Promise<Page<BuildChoice>> => readPage(api('GET /builds/choices', { query }));
  const { data: page, error, retry } = useReply(query, read, asked.search ? TYPING_PAUSE_MS : 0);

  const turn = (pages: number): void => ask({ ...asked, offset: asked.offset + pages * PAGE_SIZE });
  return (
    <>
      <SearchField
        label={t('search')}
        value={asked.search}
        onChange={({ target }) => ask({ search: target.value, offset: 0 })}
      />
      <Failure error={error} onRetry={retry} />
      {!page && !error && <Loading />}
      {page?.total === 0 && <Hint>{t('none')}</Hint>}
      <ul className={styles.choices}>
        {page?.rows.map((choice) => {
          const { id, name, price, imageUrl, inStock, supplierDays } = choice.product;
          const label = id === currentId ? t('chosen') : t('choose');
          return (
            <li key={id} className={styles.part}>
              <ProductImage src={imageUrl} />
              <div className={styles.about}>
                <h3>{name}</h3>
                <div className={styles.offer}>
                  <strong>{lei(price)}</strong>
                  <Verdict choice={choice} />
                </div>
                <Reasons findings={choice.findings} />
              </div>
              <div className={styles.controls}>
                <Button
                  look="secondary"
                  aria-label={`${label}: ${name}`}
                  disabled={!(inStock || supplierDays) || id === currentId}
                  onClick={() => onPick(id)}
                >
                  {label}
                </Button>
              </div>
            </li>
          );
        })}
      </ul>
      {page && page.total > PAGE_SIZE && (
        <Actions>
          <Button look="secondary" disabled={asked.offset === 0} onClick={() => turn(-1)}>
            {t('previous')}
          </Button>
          <Button look="secondary" disabled={asked.offset + PAGE_SIZE >= page.total} onClick={() => turn(1)}>
            {t('next')}
          </Button>
        </Actions>
      )}
    </>
  );
}
