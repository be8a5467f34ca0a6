import type { AdminOrder } from '@rigshop/contracts/orders';
import { tabStore } from '@rigshop/ui/tab-store';
import { useEffect, useState, type Dispatch, type SetStateAction } from 'react';
import type { Box } from './scan';

const boxes = tabStore<Record<string, Box | undefined>>('rigshop.boxes');

interface KeptBox {
  box: Box;
  setBox: Dispatch<SetStateAction<Box>>;
  forget: () => void;
}

/** The box of an order's next parcel. It outlasts a reload and a visit to another page, but not a parcel that left meanwhile. */
export function useBox({ id, shipmentCount }: AdminOrder): KeptBox {
  const [key] = useState(`${id}/${shipmentCount}`);
  const [box, setBox] = useState(boxes.read()[key] ?? []);
  useEffect(() => boxes.change({ [key]: box.length > 0 ? box : undefined }), [key, box]);
  return { box, setBox, forget: () => boxes.change({ [key]: undefined }) };
}
