import { useSearchParams } from '@rigshop/shell-api';
import { useEffect, useRef, type RefObject } from 'react';

/** Ties a text field to a parameter of the address. It follows each navigation, unless someone is typing in it. */
export function useAddressField(name: string): {
  name: string;
  defaultValue: string;
  ref: RefObject<HTMLInputElement | null>;
} {
  const [address] = useSearchParams();
  const ref = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (ref.current && ref.current !== document.activeElement) ref.current.value = address.get(name) ?? '';
  }, [address, name]);
  return { name, defaultValue: address.get(name) ?? '', ref };
}
