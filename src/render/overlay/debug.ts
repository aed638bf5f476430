import type { Camera } from '../../camera/camera.js';
import type { DebugFixture, DebugView } from '../../physics/debug-view.js';
import { type Brush, dot, fill, line, oval, path, stroke } from '../art/brush.js';
import { COLORS, INK } from '../art/palette.js';

export const DEBUG_COLORS: Record<DebugFixture['state'] | 'contact', string> = {
  static: '#ffffff',
  awake: COLORS.mint,
  asleep: '#8fa0ff',
  sensor: COLORS.amber,
  contact: '#ff4f7b',
};

export function drawDebug(brush: Brush, camera: Camera, { fixtures, contacts }: DebugView): void {
  brush.fillStyle = `${INK}90`;
  brush.fillRect(0, 0, brush.canvas.clientWidth, brush.canvas.clientHeight);
  for (const { points, radius, closed, state } of fixtures) {
    const onScreen = points.map((point) => camera.worldToScreen(point));
    if (radius === undefined) path(brush, onScreen, closed);
    else oval(brush, onScreen[0].x, onScreen[0].y, radius * camera.zoom);
    if (state !== 'static') fill(brush, `${DEBUG_COLORS[state]}30`);
    if (state === 'sensor') stroke(brush, DEBUG_COLORS.sensor, 4, [6, 9]);
    else stroke(brush, DEBUG_COLORS[state], 1.5);
  }
  for (const { at, normal } of contacts) {
    const { x, y } = camera.worldToScreen(at);
    line(brush, x, y, x + 12 * normal.x, y + 12 * normal.y);
    stroke(brush, DEBUG_COLORS.contact, 1.5);
    dot(brush, DEBUG_COLORS.contact, x, y, 3);
  }
}
