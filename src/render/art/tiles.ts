// The built-in tiles. Each is drawn in a cell that runs from 0 to 64 on both axes.
import { box, type Brush, dot, fill, label, line, oval, stroke } from './brush.js';
import { COLORS, INK } from './palette.js';

/** `same` tells whether a neighbour is of the same kind, and `chance` is this cell's own dice. */
export type Surroundings = { same: (dx: number, dy: number) => boolean; chance: (roll: number) => number };

function slab(brush: Brush, color: string, x: number, y: number, width: number, height: number): void {
  brush.fillStyle = color;
  brush.fillRect(x, y, width, height);
}

function flower(brush: Brush, x: number, y: number, color: string): void {
  for (let petal = 0; petal < 5; petal++)
    dot(brush, color, x + 3 * Math.cos(petal * 1.257), y + 3 * Math.sin(petal * 1.257), 2.2);
  dot(brush, COLORS.amber, x, y, 1.8);
}

export function paintLawn(brush: Brush, { chance }: Surroundings): void {
  const [x, y] = [12 + 40 * chance(1), 14 + 40 * chance(2)];
  if (chance(0) < 0.3) {
    line(brush, x - 5, y - 5, x - 2, y, x, y - 7, x + 2, y, x + 5, y - 5);
    stroke(brush, '#7dba6e', 1.8);
  } else if (chance(0) < 0.35) flower(brush, x, y, chance(3) < 0.5 ? COLORS.cream : '#ffd0e4');
}

export function paintWallShadow(brush: Brush, { same }: Surroundings): void {
  if (!same(0, 1)) slab(brush, '#1b1d3630', same(-1, 0) ? 0 : 7, 64, same(-1, 0) ? 64 : 57, 10);
  if (!same(1, 0))
    slab(brush, '#1b1d3630', 64, same(0, -1) ? 0 : 10, 7, (same(0, -1) ? 64 : 54) + (same(0, 1) ? 0 : 10));
}

function paintRim(brush: Brush, { same }: Surroundings, color: string, width: number): void {
  if (!same(0, -1)) slab(brush, color, 0, 0, 64, width);
  if (!same(0, 1)) slab(brush, color, 0, 64 - width, 64, width);
  if (!same(-1, 0)) slab(brush, color, 0, 0, width, 64);
  if (!same(1, 0)) slab(brush, color, 64 - width, 0, width, 64);
}

export function paintStoneWall(brush: Brush, around: Surroundings): void {
  const { same, chance } = around;
  slab(brush, COLORS.wallTop, 0, 0, 64, 64);
  box(brush, 8 + 22 * chance(1), 9 + 18 * chance(2), 22, 10, 3);
  fill(brush, chance(3) < 0.5 ? '#989fcd' : '#848bbb');
  paintRim(brush, around, COLORS.wallLight, 6);
  if (!same(0, 1)) {
    slab(brush, COLORS.wallFace, 0, 42, 64, 22);
    slab(brush, COLORS.wallLight, 0, 40, 64, 2);
    slab(brush, COLORS.wallDark, 0, 52, 64, 1.5);
    for (const x of [8, 40]) slab(brush, COLORS.wallDark, x, 42, 1.5, 10);
    for (const x of [24, 56]) slab(brush, COLORS.wallDark, x, 53, 1.5, 10);
  }
  paintRim(brush, around, '#2e3257', 2);
}

export function paintEarth(brush: Brush, around: Surroundings): void {
  const { same, chance } = around;
  slab(brush, COLORS.earth, 0, 0, 64, 64);
  dot(brush, COLORS.earthDark, 12 + 40 * chance(1), 30 + 24 * chance(2), 5, 3.5);
  dot(brush, '#bb875f', 10 + 44 * chance(3), 10 + 44 * chance(4), 3.5, 2.5);
  paintRim(brush, around, '#6b4434', 3);
  if (same(0, -1)) return;
  for (let x = 8; x < 64; x += 16) dot(brush, '#4c9c58', x, 13, 8, 7);
  slab(brush, '#6cc266', 0, 0, 64, 12);
  slab(brush, '#3f8752', 0, 0, 64, 2);
}

/** What grows on top of earth. It is pale, since nothing collides with it. */
export function paintVerge(brush: Brush, { chance }: Surroundings): void {
  const x = 10 + 44 * chance(6);
  if (chance(5) < 0.14) {
    for (const [dx, radius] of [
      [-18, 15],
      [0, 24],
      [20, 17],
    ]) {
      brush.beginPath();
      brush.arc(32 + dx, 0, radius, Math.PI, 0);
      fill(brush, '#6fba85');
    }
  } else if (chance(5) < 0.42) {
    line(brush, x, 0, x, -12);
    stroke(brush, '#4c9c58', 2);
    flower(brush, x, -14, chance(7) < 0.5 ? COLORS.cream : '#ffb3d1');
  }
}

export function paintSignpost(brush: Brush, text: string): void {
  slab(brush, '#b99672', -2.5, -40, 5, 40);
  box(brush, -30, -58, 60, 22, 5);
  fill(brush, '#f7ecd4');
  stroke(brush, '#b99672', 2);
  label(brush, text, { x: 0, y: -46.5 }, '#8a6a4c', 12);
}

export function paintPlatform(brush: Brush, around: Surroundings): void {
  line(brush, 20, 12, 32, 26, 44, 12);
  stroke(brush, COLORS.woodDark, 4);
  slab(brush, COLORS.woodDark, 0, 0, 64, 14);
  const [left, right] = [around.same(-1, 0) ? 1 : 2, around.same(1, 0) ? 0 : 2];
  slab(brush, COLORS.wood, left, 2, 64 - left - right, 9);
}

export function paintTree(brush: Brush, { chance }: Surroundings): void {
  const turn = chance(1) * 6;
  const crown = (color: string, x: number, y: number, spread: number, radius: number): void => {
    brush.beginPath();
    for (let tuft = 0; tuft < 7; tuft++) {
      const angle = turn + (tuft * 2 * Math.PI) / 7;
      brush.moveTo(x, y);
      brush.arc(x + spread * Math.cos(angle), y + spread * Math.sin(angle), radius, 0, 2 * Math.PI);
    }
    fill(brush, color);
    dot(brush, color, x, y, spread);
  };
  dot(brush, '#1b1d3630', 36, 39, 33);
  crown('#1c4f47', 32, 32, 20, 14.5);
  crown(COLORS.leafDark, 32, 32, 20, 12.5);
  crown(COLORS.leaf, 31, 29, 17, 12);
  crown(COLORS.leafLight, 28, 25, 8, 7);
  if (chance(2) < 0.3)
    for (const at of [0, 2, 4])
      dot(brush, COLORS.coral, 32 + 17 * Math.cos(turn + at), 31 + 16 * Math.sin(turn + at), 2.8);
}

/** About its centre. */
export function paintSpawner(brush: Brush): void {
  dot(brush, '#8240b855', 0, 0, 31);
  dot(brush, '#4a2a78', 0, 0, 22);
  dot(brush, INK, 0, 1, 13);
  oval(brush, 0, 0, 27);
  stroke(brush, COLORS.enemy, 3, [7, 10]);
}
