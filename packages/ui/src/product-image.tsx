import type { ReactNode } from 'react';
import { Icon } from './icon';
import styles from './product-image.module.css';

/** A picture on its lit stage. With no `alt` it is decoration beside the product's name. */
export function ProductImage({
  src,
  alt = '',
  eager = false,
  discount = 0,
}: {
  src: string | null;
  alt?: string;
  eager?: boolean;
  discount?: number;
}): ReactNode {
  return (
    <span className={styles.stage}>
      {src ? (
        <img
          src={src}
          alt={alt}
          width={800}
          height={600}
          {...(eager ? { fetchPriority: 'high' } : { loading: 'lazy' })}
        />
      ) : (
        <Icon name="chip" />
      )}
      {discount > 0 && <span className={styles.discount}>{`−${discount}%`}</span>}
    </span>
  );
}
