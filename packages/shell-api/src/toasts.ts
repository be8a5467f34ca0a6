import { create } from 'zustand';

const MAX_TOASTS = 5;
const SHOWN_MS = 5000;

interface Toast {
  id: number;
  message: string;
  tone: 'success' | 'danger';
}

export const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));
let lastId = 0;

export function showToast(message: string, tone: Toast['tone'] = 'success'): void {
  const id = ++lastId;
  useToasts.setState(({ toasts }) => ({ toasts: [...toasts, { id, message, tone }].slice(-MAX_TOASTS) }));
  setTimeout(
    () => useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((toast) => toast.id !== id) })),
    SHOWN_MS,
  );
}
