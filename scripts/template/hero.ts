// The template's hero: a fox of 12 x 14 px, as a sheet in the form that Aseprite exports.
import { png } from '../scenes/png.js';

const COLORS: Record<string, string> = {
  k: '#2b2140',
  o: '#ff8a3d',
  d: '#c9572b',
  w: '#fff4e0',
  b: '#3f7fe0',
};
const [WIDTH, HEIGHT] = [12, 14];

const HEAD = [
  '....k...k...',
  '...kok.kok..',
  '...kookoook.',
  '...kooooook.',
  '...kookookok',
  '...kowwwwwwk',
  '....kwwwwkk.',
];
const BLINK = HEAD.with(4, '...koodoodok');
const BODY = {
  tailLow: ['....bbbbbk..', '.k..koowok..', 'kwkdkoowok..', 'kwddkooook..'],
  tailHigh: ['kwk.bbbbbk..', 'kwdkkoowok..', '.kddkoowok..', '..kkkooook..'],
};
const LEGS = {
  still: ['.kk.kdkkdk..', '....kk..kk..'],
  apart: ['...kdk..kdk.', '...kk....kk.'],
  passing: ['.....kddk...', '.....kkk....'],
  tucked: ['....kdkkdk..', '............'],
};

const standing = (head: string[], body: string[], legs: string[]): string[] => [
  '',
  ...head,
  ...body,
  ...legs,
];
const stretched = (body: string[], legs: string[]): string[] => [...HEAD, body[0], ...body, ...legs];

/** Each frame with its milliseconds. */
const CLIPS: Record<string, [string[], number][]> = {
  idle: [
    [standing(HEAD, BODY.tailLow, LEGS.still), 600],
    [standing(HEAD, BODY.tailHigh, LEGS.still.with(0, '....kdkkdk..')), 600],
    [standing(BLINK, BODY.tailLow, LEGS.still), 120],
  ],
  run: [
    [standing(HEAD, BODY.tailHigh, LEGS.apart), 110],
    [stretched(BODY.tailLow, LEGS.passing), 110],
  ],
  jump: [[stretched(BODY.tailLow, LEGS.tucked), 100]],
  fall: [[standing(HEAD, BODY.tailHigh, LEGS.apart), 100]],
  dead: [[['', '', '', '', '', ...BLINK, 'kwdkbbbbbk..', 'kkkkkkkkkk..'], 100]],
};

export function heroFiles(): Record<string, string | Uint8Array> {
  const all = Object.values(CLIPS).flat();
  const frames = all.map(([, duration], at) => ({
    filename: `hero ${at}`,
    frame: { x: at * WIDTH, y: 0, w: WIDTH, h: HEIGHT },
    duration,
  }));
  const frameTags = Object.entries(CLIPS).map(([name, clip]) => {
    const from = all.indexOf(clip[0]);
    return { name, from, to: from + clip.length - 1, direction: 'forward' };
  });
  const size = { w: all.length * WIDTH, h: HEIGHT };
  return {
    'hero.json': `${JSON.stringify({ frames, meta: { image: 'hero.png', size, frameTags } }, null, 1)}\n`,
    'hero.png': png(size.w, size.h, (x, y) => COLORS[all[Math.floor(x / WIDTH)][0][y][x % WIDTH]]),
  };
}
