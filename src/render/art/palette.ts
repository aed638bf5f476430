export const INK = '#1b1d36';

export const COLORS = {
  void: '#14162b',
  grass: '#9ad182',
  grassAlt: '#93cb7b',
  grassDark: '#6fb067',
  wallTop: '#8d94c4',
  wallLight: '#b4bae3',
  wallFace: '#565c8f',
  wallDark: '#40456f',
  leaf: '#3d9a68',
  leafLight: '#62bd7c',
  leafDark: '#256b55',
  earth: '#a9744f',
  earthDark: '#8a5a40',
  wood: '#e2a65c',
  woodDark: '#9c6437',
  player: '#35c2e8',
  enemy: '#b45fe0',
  amber: '#ffc24a',
  coral: '#ff6b5e',
  mint: '#4fe0a0',
  blue: '#5b9dff',
  water: '#2f9fe8',
  cream: '#fff6e0',
} as const;

/** For props that name no colour of their own. */
export const PROP_COLORS = ['#ff7a66', '#ffc24a', '#5fb4ff', '#ff93c6', '#57d9b0', '#b9a0ff'];

/** By slot: a colour and its shade. None is near the enemies' purple. */
export const PLAYER_COLORS = [
  [COLORS.player, '#1f8fc4'],
  ['#ff9440', '#d9651c'],
  ['#ff8fc4', '#d9569a'],
  ['#f5e04a', '#c7a81e'],
  ['#f2f2fa', '#aeb2d0'],
  ['#f2504b', '#b82f3a'],
  ['#3fdc8a', '#1fa064'],
  ['#5a78ff', '#3a4cc8'],
];

export function playerColor(slot: number): string {
  return PLAYER_COLORS[slot][0];
}
