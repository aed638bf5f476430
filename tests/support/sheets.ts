import { png } from './pictures.js';

/** The colour of each of the hero's frames, and of its eye. */
export const FRAME_COLORS = [0xff0000, 0xff8000, 0x00ffff, 0x0000ff, 0xff00ff, 0xffff00];
export const EYE = 0x000000;
const rgb = (color) => [color >> 16, (color >> 8) & 255, color & 255];

/** A frame is 16 x 16. The figure fills x 4 to 12 and y 2 to 14, and has an eye at its top right. */
function figureAt(frame, x, y) {
  if (x < 4 || x >= 12 || y < 2 || y >= 14) return false;
  return rgb(x >= 10 && y < 4 ? EYE : FRAME_COLORS[frame]);
}

/** The frames whole, in a grid of two columns. */
export const heroGrid = () => png(32, 48, (x, y) => figureAt((x >> 4) + 2 * (y >> 4), x % 16, y % 16));

/** The frames trimmed, in a row of slots 12 px wide. Every other one, from the first, is turned clockwise. */
export const heroPacked = () =>
  png(72, 12, (x, y) => {
    const [frame, across] = [Math.floor(x / 12), x % 12];
    return frame % 2 ? figureAt(frame, 4 + across, 2 + y) : figureAt(frame, 4 + y, 2 + 11 - across);
  });

export const HERO_JSON = {
  frames: Object.fromEntries(
    FRAME_COLORS.map((_, at) => [
      `hero ${at}.aseprite`,
      {
        frame: { x: 12 * at, y: 0, w: 8, h: 12 },
        rotated: at % 2 === 0,
        trimmed: true,
        spriteSourceSize: { x: 4, y: 2, w: 8, h: 12 },
        sourceSize: { w: 16, h: 16 },
        duration: 100,
      },
    ]),
  ),
  meta: {
    image: 'hero.png',
    scale: '1',
    frameTags: [
      { name: 'Idle', from: 0, to: 1, direction: 'forward' },
      { name: 'Run', from: 2, to: 3, direction: 'forward' },
      { name: 'shoot', from: 4, to: 4, direction: 'forward' },
      { name: 'cheer', from: 5, to: 5, direction: 'forward' },
    ],
  },
};
