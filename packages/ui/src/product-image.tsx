import type { ReactNode } from 'react';
import { Icon } from './icon';
import styles from './product-image.module.css';

/** An uploaded image is kept in three sizes, each named after its longest side. */
function sizesOf(src: string): string | undefined {
  const stem = /^(\/api\/images\/\w+)-1600\.webp$/.exec(src)?.[1];
  return stem && [400, 800, 1600].map((side) => `${stem}-${side}.webp ${side}w`).join(', ');
}

/** A picture on its lit stage. With no `alt` it is decoration beside the product's name. */
export function ProductImage({
  src,
  alt = '',
  eager = false,
  discount = 0,
  sizes = `${eager ? '' : 'auto, '}(min-width: 40rem) 25rem, 100vw`,
}: {
  src: string | null;
  alt?: string;
  eager?: boolean;
  discount?: number;
  /** How wide it is shown, where that is wider than a card. */
  sizes?: string;
}): ReactNode {
  return (
    <span className={styles.stage}>
      {src ? (
        <img
          src={src}
          srcSet={sizesOf(src)}
          sizes={sizes}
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
