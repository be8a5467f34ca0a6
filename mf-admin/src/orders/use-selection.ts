import type { AdminOrder } from '@rigshop/contracts/orders';
import { useState } from 'react';

/** The server's limit for one call. */
const MAX_SELECTED = 200;

export interface Selection {
  orders: AdminOrder[];
  has: (id: string) => boolean;
  set: (orders: AdminOrder[], isSelected: boolean) => void;
}

/** It lasts from page to page of one list, and ends when `filters` change. */
export function useSelection(filters: string): Selection {
  const [held, hold] = useState({ filters, orders: [] as AdminOrder[] });
  if (held.filters !== filters) hold({ filters, orders: [] });
  return {
    orders: held.orders,
    has: (id) => held.orders.some((order) => order.id === id),
    set: (changed, isSelected) =>
      hold(({ orders }) => {
        const others = orders.filter(({ id }) => !changed.some((order) => order.id === id));
        return { filters, orders: [...others, ...(isSelected ? changed : [])].slice(0, MAX_SELECTED) };
      }),
  };
}
