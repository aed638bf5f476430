import { type Outline, outlineOf, type Pair, type Which } from './outline.js';

type Preset = { title: string; pair: Pair };

/** Each outline is `x1, y1, x2, y2, ...` */
function preset(title: string, a: number[], b: number[]): Preset {
  const read = (numbers: number[], which: Which): Outline =>
    outlineOf(
      numbers.flatMap((x, at) => (at % 2 ? [] : [{ x, y: numbers[at + 1] }])),
      which,
    );
  return { title, pair: [read(a, 0), read(b, 1)] };
}

export const PRESETS = [
  preset('Starting pair', [100, 100, 200, 100, 300, 300, 100, 200], [100, 50, 200, 70, 300, 150, 150, 100]),
  preset('Crossing bars', [70, 150, 330, 150, 330, 200, 70, 200], [175, 50, 225, 50, 225, 300, 175, 300]),
  preset(
    'One inside the other',
    [200, 45, 335, 140, 285, 300, 115, 300, 65, 140],
    [215, 90, 290, 160, 225, 175],
  ),
  preset(
    'In the notch of a U',
    [80, 70, 145, 70, 145, 200, 255, 200, 255, 70, 320, 70, 320, 300, 80, 300],
    [165, 60, 235, 60, 235, 180, 165, 180],
  ),
];
