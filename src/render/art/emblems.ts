// The small figures of the acts. Each is drawn about its centre, and fills a square of 32.
import { box, type Brush, dot, fill, line, oval, stroke } from './brush.js';
import { COLORS, INK } from './palette.js';

export const EMBLEM_SIZE = 32;

export function inked(brush: Brush, color: string, width = 2): void {
  fill(brush, color);
  stroke(brush, INK, width);
}

function traceStar(brush: Brush, reach: number): void {
  brush.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const [out, angle] = [corner % 2 ? reach / 2 : reach, (corner * Math.PI) / 5];
    brush.lineTo(out * Math.sin(angle), -out * Math.cos(angle));
  }
  brush.closePath();
}

export function paintCoin(brush: Brush, color: string): void {
  oval(brush, 0, 0, 14.5);
  inked(brush, color, 2.5);
  dot(brush, '#9c3c1033', 0, 0, 10);
  traceStar(brush, 7.5);
  fill(brush, COLORS.cream);
  brush.beginPath();
  brush.arc(0, 0, 11.7, 3.5, 4.5);
  stroke(brush, '#fff', 1.5);
}

export function paintKey(brush: Brush, color: string): void {
  brush.rotate(-0.6);
  brush.beginPath();
  brush.arc(-9, 0, 5.5, 0, 2 * Math.PI);
  brush.lineTo(14, 0);
  brush.lineTo(14, 5.5);
  brush.moveTo(7.5, 0);
  brush.lineTo(7.5, 4.5);
  stroke(brush, INK, 7);
  stroke(brush, color, 3.6);
}

export function paintLock(brush: Brush, color: string): void {
  brush.beginPath();
  brush.arc(0, -5, 7.5, 2.6, 0.54);
  stroke(brush, INK, 7);
  stroke(brush, COLORS.cream, 3);
  box(brush, -13, -4, 26, 19, 4);
  inked(brush, color);
  dot(brush, INK, 0, 3.5, 3);
  line(brush, 0, 4, 0, 10);
  stroke(brush, INK, 2.5);
}

export function paintBullseye(brush: Brush, color: string): void {
  [15, 11, 7.3, 3.5].forEach((radius, ring) => dot(brush, ring % 2 ? color : COLORS.cream, 0, 0, radius));
  oval(brush, 0, 0, 15);
  stroke(brush, INK, 2);
}

export function paintPrize(brush: Brush): void {
  traceStar(brush, 15);
  inked(brush, COLORS.amber);
}

export function paintBurr(brush: Brush, color: string): void {
  brush.beginPath();
  for (let corner = 0; corner < 24; corner++) {
    const [out, angle] = [corner % 2 ? 10.5 : 15.3, (corner * Math.PI) / 12];
    brush.lineTo(out * Math.sin(angle), out * Math.cos(angle));
  }
  brush.closePath();
  inked(brush, '#dfe3f5', 1.2);
  oval(brush, 0, 0, 6.5);
  inked(brush, color, 1.2);
  dot(brush, INK, 0, 0, 2);
}

/** Points up. */
export function paintArrow(brush: Brush): void {
  for (const y of [0, 11]) {
    line(brush, -10, y, 0, y - 10, 10, y);
    stroke(brush, INK, 8);
    stroke(brush, COLORS.cream, 4);
  }
}
