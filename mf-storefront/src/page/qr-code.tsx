import { useOrigin, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Loading } from '@rigshop/ui/feedback';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import styles from './qr-code.module.css';

export function QrCode({ name, target }: { name: string; target: string }): ReactNode {
  const { t } = useTranslation('storefront');
  const url = new URL(target, useOrigin()).href;
  const image = useRef<HTMLImageElement>(null);
  const [state, setState] = useState<'loading' | 'shown' | 'broken'>('loading');

  function settle(): void {
    if (image.current?.complete) setState(image.current.naturalWidth > 0 ? 'shown' : 'broken');
  }
  // The image may have loaded or failed before the page hydrated.
  useEffect(settle, []);

  if (state === 'broken') return null;
  return (
    <div className={styles.frame}>
      {state === 'loading' && (
        <span aria-hidden>
          <Loading />
        </span>
      )}
      <img
        ref={image}
        src={api('GET /generate-qr', { query: { url } }).address}
        alt={t('qr', { name })}
        width={128}
        height={128}
        loading="lazy"
        onLoad={settle}
        onError={settle}
      />
    </div>
  );
}
