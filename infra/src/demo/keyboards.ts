import { drawKeyboard } from '@rigshop/drawings/keyboard';
import { inCategory, type DemoProduct } from './demo-product';
import { MAKERS } from './makers';

const CATEGORY = {
  category: 'keyboards',
  noun: { ro: 'Tastatură mecanică', en: 'mechanical keyboard' },
  warrantyMonths: 24,
};

export const KEYBOARDS: DemoProduct[] = inCategory(CATEGORY, drawKeyboard, [
  {
    name: 'Ducky One 3 SF Pure White',
    sku: 'KEY-ONE3-SF',
    model: 'One 3 SF',
    maker: MAKERS.ducky,
    shortDescription: {
      ro: 'Format 65%, switch-uri hot-swap, USB-C',
      en: '65% layout, hot-swappable switches, USB-C',
    },
    description: {
      ro: 'Lasă loc mouse-ului și păstrează săgețile. Tastele sunt din PBT, iar switch-urile se schimbă fără lipire.',
      en: 'It leaves room for the mouse and keeps its arrow keys. The keycaps are PBT, and the switches swap without soldering.',
    },
    attributes: { kind: 'peripheral', connections: ['USB-C'], wireless: false, layout: '65%' },
    price: 549,
    stock: 40,
    look: {
      layout: '65%',
      finish: 'white',
      letters: 'white',
      modifiers: 'white',
      glow: ['#38bdf8', '#c084fc'],
    },
  },
  {
    name: 'Keychron K2',
    sku: 'KEY-K2',
    model: 'Keychron K2',
    maker: MAKERS.keychron,
    shortDescription: { ro: 'Format 75%, Bluetooth și USB-C', en: '75% layout, Bluetooth and USB-C' },
    description: {
      ro: 'Se asociază cu până la trei dispozitive. Un comutator schimbă aranjamentul între Windows și macOS.',
      en: 'It pairs with up to three devices. A switch changes the layout between Windows and macOS.',
    },
    attributes: { kind: 'peripheral', connections: ['Bluetooth', 'USB-C'], wireless: true, layout: '75%' },
    price: 449,
    stock: 9,
    look: {
      layout: '75%',
      finish: 'dark',
      letters: 'silver',
      modifiers: 'dark',
      glow: ['#fb923c', '#fbbf24'],
    },
  },
  {
    name: { ro: 'Tastatură optică Razer Huntsman Mini', en: 'Razer Huntsman Mini optical keyboard' },
    sku: 'KEY-HUNTSMAN-MINI',
    model: 'Huntsman Mini',
    maker: MAKERS.razer,
    shortDescription: {
      ro: 'Format 60%, switch-uri optice, USB-C',
      en: '60% layout, optical switches, USB-C',
    },
    description: {
      ro: 'Are taste din PBT și cablu detașabil. Săgețile și tastele funcționale se accesează cu Fn.',
      en: 'It has PBT keycaps and a detachable cable. The arrows and function keys are reached with Fn.',
    },
    attributes: { kind: 'peripheral', connections: ['USB-C'], wireless: false, layout: '60%' },
    price: 499,
    stock: 8,
    look: { layout: '60%', finish: 'dark', letters: 'dark', modifiers: 'dark', glow: ['#3ddc84', '#22d3ee'] },
  },
]);
