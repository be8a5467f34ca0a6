export const FINISHES = {
  dark: { face: 'url(#metal)', top: '#525b6b', edge: '#232933', detail: '#606a7b' },
  silver: { face: 'url(#steel)', top: '#d3dae4', edge: '#5b6575', detail: '#8b95a5' },
  white: { face: 'url(#pearl)', top: '#f6f8fb', edge: '#a3adbc', detail: '#dbe1ea' },
};
export type Finish = keyof typeof FINISHES;

export const GOLD = '#e3b94f';
export const CAVITY = '#0b0e13';
