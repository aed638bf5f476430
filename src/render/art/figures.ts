// The characters and effects, each drawn about its centre. A character's body has a radius of 22.
import { grow, type Rect } from '../../math/rect.js';
import { box, type Brush, dot, fill, line, oval, stroke } from './brush.js';
import { COLORS, INK, PLAYER_COLORS } from './palette.js';

/** `area` holds all that `paint` draws, and `density` is in texels a unit. */
export type Drawing = { area: Rect; density: number; paint: (brush: Brush) => void };

export const FIGURE_RADIUS = 22;

function figure(reach: number, paint: Drawing['paint']): Drawing {
  return { area: grow({ x: 0, y: 0, width: 0, height: 0 }, reach), density: 3, paint };
}

function roundBody(brush: Brush, color: string, shade: string): void {
  dot(brush, shade, 0, 0, 21);
  dot(brush, color, 0, -2.5, 19, 18);
  dot(brush, '#ffffff55', -8, -12, 5, 3);
  oval(brush, 0, 0, 21);
  stroke(brush, INK, 2.5);
}

export function playerFigure(slot: number): Drawing {
  const [color, shade] = PLAYER_COLORS[slot];
  return figure(24, (brush) => roundBody(brush, color, shade));
}

/** Faces right, and turns with the aim. */
function paintArmedFace(brush: Brush): void {
  box(brush, 14, -5, 19, 10, 3);
  fill(brush, COLORS.amber);
  stroke(brush, INK, 2.5);
  line(brush, 27, -4, 27, 4);
  stroke(brush, INK, 1.5);
  paintFace(brush);
}

function paintFace(brush: Brush): void {
  box(brush, -3, -14, 17, 28, 8);
  fill(brush, INK);
  for (const y of [-6, 6]) dot(brush, '#e9fdff', 6.5, y, 4, 3);
}

/** Faces right. */
function paintEnemy(brush: Brush, asleep: boolean): void {
  for (const side of [-1, 1]) {
    line(brush, side * 7, -18, side * 18, -26, side * 17, -10);
    brush.closePath();
    fill(brush, COLORS.cream);
    stroke(brush, INK, 2);
  }
  roundBody(brush, COLORS.enemy, '#8240b8');
  for (const x of [-2, 11]) {
    if (asleep) {
      line(brush, x - 4, -3, x, -1, x + 4, -3);
    } else {
      dot(brush, '#fff', x, -3, 5, 5.5);
      dot(brush, INK, x + 1.8, -2.5, 2.6);
      line(brush, x - 5, x < 0 ? -11 : -7.5, x + 5, x < 0 ? -7.5 : -11);
    }
    stroke(brush, INK, 2.4);
  }
  if (asleep) return dot(brush, INK, 5, 9, 2.5, 3);
  box(brush, -4, 6, 17, 8, [1, 1, 6, 6]);
  fill(brush, INK);
  line(brush, -2, 6.5, 0.5, 11, 3, 6.5, 6, 6.5, 8.5, 11, 11, 6.5);
  fill(brush, '#fff');
}

function paintBullet(brush: Brush): void {
  const tail = brush.createLinearGradient(-30, 0, 0, 0);
  tail.addColorStop(0, '#ffc24a00');
  tail.addColorStop(1, '#ffb02e');
  line(brush, -30, 0, 0, -5, 0, 5);
  brush.fillStyle = tail;
  brush.fill();
  dot(brush, COLORS.cream, 0, 0, 4.5);
  stroke(brush, '#e8702a', 1.8);
}

function paintStar(brush: Brush): void {
  brush.beginPath();
  for (let corner = 0; corner < 12; corner++) {
    const [reach, angle] = [corner % 2 ? 7 : 16, (corner * Math.PI) / 6];
    brush.lineTo(reach * Math.cos(angle), reach * Math.sin(angle));
  }
  fill(brush, '#fff');
}

export const FIGURES = {
  player: playerFigure(0),
  playerFace: figure(36, paintArmedFace),
  unarmedFace: figure(36, paintFace),
  enemy: figure(29, (brush) => paintEnemy(brush, false)),
  sleepingEnemy: figure(29, (brush) => paintEnemy(brush, true)),
  bullet: figure(31, paintBullet),
  star: figure(17, paintStar),
  shard: figure(17, (brush) => {
    line(brush, -14, -5, 15, -9, 6, 8, -9, 6);
    brush.closePath();
    fill(brush, '#fff');
    stroke(brush, '#4a4258', 2.5);
  }),
  disc: figure(17, (brush) => dot(brush, '#fff', 0, 0, 16)),
  ring: figure(19, (brush) => {
    oval(brush, 0, 0, 16);
    stroke(brush, '#fff', 2.5);
  }),
} satisfies Record<string, Drawing>;
