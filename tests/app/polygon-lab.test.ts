import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import clipping from 'polygon-clipping';
import { dropInto } from '../../src/app/polygon-lab/drop.js';
import { PolygonLab } from '../../src/app/polygon-lab/lab.js';
import { knobOf, outlineOf, pivotOf } from '../../src/app/polygon-lab/outline.js';
import { PRESETS } from '../../src/app/polygon-lab/presets.js';
import { readOutlines, writeOutlines } from '../../src/app/polygon-lab/stored-outlines.js';
import { judge } from '../../src/app/polygon-lab/verdict.js';
import { exactDetail } from '../../src/app/polygon-lab/wording.js';
import { centroidOf, signedArea } from '../../src/geometry/polygon.js';
import { Simulation } from '../../src/index.js';
import { outline, rectangle, shifted } from '../geometry/outlines.js';
import { all, builtIn, run, speedOf } from '../support/play.js';

const [START, BARS] = PRESETS.map(({ pair }) => pair);
const pairOf = (a, b): typeof START => [outlineOf(a, 0), outlineOf(b, 1)];

const pointsOf = (body) => body.shape.points;

function stroke(lab, ...numbers) {
  const [first, ...rest] = outline(...numbers);
  lab.press(first, 8);
  for (const point of rest) lab.drag(point);
  lab.release();
}

test('the shortcut is wrong only about the crossing bars', () => {
  const answers = PRESETS.map(({ pair }) => judge(pair)).map(({ exact, shortcut }) => `${exact} ${shortcut}`);
  expect(answers).toEqual(['true true', 'true false', 'true true', 'false false']);
  expect(exactDetail(judge(BARS))).toBe('2,500 px² shared');
  expect(exactDetail(judge(pairOf(rectangle(0, 0, 5, 5), rectangle(5, 0, 5, 5))))).toBe('They touch');
});

test('a press moves B by its marker, and cancelling puts it back', () => {
  const lab = new PolygonLab();
  expect(lab.marker).toEqual({ x: 100, y: 50 });
  lab.press({ x: 320, y: 20 }, 8);
  expect(lab.pair[1].points).toEqual(shifted(START[1].points, 220, -30));
  expect(lab.verdict.exact).toBe(false);
  lab.cancel();
  lab.drag({ x: 0, y: 0 });
  expect(lab.pair).toBe(START);
});

test('the grip moves A', () => {
  const lab = new PolygonLab();
  stroke(lab, 175, 175, 185, 205);
  expect(lab.pair.map(({ points }) => points)).toEqual([shifted(START[0].points, 10, 30), START[1].points]);
});

test.each([0, 1])('a knob turns outline %i about its middle', (which) => {
  const lab = new PolygonLab();
  const [knob, pivot] = [knobOf(START[which]), pivotOf(START[which])];
  const quarter = ({ x, y }) => [pivot.x - (y - pivot.y), pivot.y + (x - pivot.x)];
  stroke(lab, knob.x, knob.y, ...quarter(knob));
  expect(lab.pair[which].points.map(({ x, y }) => [x, y])).toEqual(
    START[which].points.map((point) => quarter(point).map((value) => expect.closeTo(value, 6))),
  );
});

test('corners are dragged, added, and removed down to three', () => {
  const lab = new PolygonLab();
  lab.use('corners');
  stroke(lab, 302, 298, 280, 280);
  stroke(lab, 101, 150, 60, 150);
  expect(lab.pair[0].points).toEqual(outline(100, 100, 200, 100, 280, 280, 100, 200, 60, 150));
  lab.use('remove');
  for (const { x, y } of lab.pair[0].points) stroke(lab, x, y);
  expect(lab.pair[0].points).toEqual(outline(280, 280, 100, 200, 60, 150));
});

test('an outline is drawn by presses or freehand, and one that crosses itself has no verdict', () => {
  const lab = new PolygonLab();
  lab.startSketch(1);
  stroke(lab, 0, 0, 2, 1, 40, 0, 40, 40, 1, 2);
  expect(lab.pair[1].points).toEqual(outline(0, 0, 40, 0, 40, 40));
  lab.startSketch(0);
  for (const { x, y } of outline(0, 0, 40, 40, 40, 0, 0, 40, 0, 0)) stroke(lab, x, y);
  expect(lab.verdict.exact).toBeUndefined();
  expect(exactDetail(lab.verdict)).toBe('A crosses itself at 20, 20');
});

test('a sketch of two corners cannot be finished, and cancelling keeps the old outline', () => {
  const lab = new PolygonLab();
  lab.startSketch(0);
  stroke(lab, 0, 0, 50, 0);
  lab.finishSketch();
  expect(lab.sketch.points).toHaveLength(2);
  lab.cancel();
  expect([lab.sketch, lab.pair]).toEqual([undefined, START]);
});

test('dropped outlines keep their area, are centred on their centroids, and come to rest', async () => {
  const scene = dropInto(await builtIn('polygons.json'), START);
  scene.bodies.forEach((body, at) => {
    const points = pointsOf(body);
    expect(signedArea(points)).toBeCloseTo(signedArea(START[at].points));
    expect(centroidOf(points)).toEqual({ x: expect.closeTo(0), y: expect.closeTo(0) });
  });
  const sim = new Simulation(scene);
  run(sim, 600);
  expect(all(sim, 'prop').map((prop) => prop.y > 500 && speedOf(prop) < 1)).toEqual([true, true]);
});

test('outlines too large for the world shrink to fit between its walls', async () => {
  const wide = rectangle(0, 0, 3000, 100);
  const { bodies } = dropInto(await builtIn('polygons.json'), pairOf(wide, wide));
  const xs = bodies.flatMap((body) => pointsOf(body).map(({ x }) => body.x + x));
  expect([Math.min(...xs), Math.max(...xs)]).toEqual([expect.closeTo(96), expect.closeTo(1120)]);
});

test('undo takes back one drag, nudge, drawing or preset at a time', () => {
  const lab = new PolygonLab();
  const steps = [
    () => (lab.press({ x: 400, y: 400 }, 5), lab.drag({ x: 420, y: 400 }), lab.release()),
    () => lab.nudge({ x: 1, y: 0 }),
    () => {
      lab.startSketch(0);
      for (const [x, y] of [
        [0, 0],
        [90, 0],
        [0, 90],
        [0, 0],
      ]) {
        lab.press({ x, y }, 5);
        lab.release();
      }
    },
    () => lab.load(PRESETS[1].pair),
  ];
  const earlier = steps.map((step) => [lab.pair, step()][0]);
  expect(new Set([...earlier, lab.pair]).size).toBe(5);
  for (const pair of earlier.reverse()) {
    lab.undo();
    expect(lab.pair).toBe(pair);
  }
  expect(lab.canUndo).toBe(false);
});

test('redo brings back what was undone, until something else is done', () => {
  const lab = new PolygonLab();
  lab.load(BARS);
  lab.nudge({ x: 1, y: 0 });
  const nudged = lab.pair;
  for (const step of ['undo', 'undo', 'redo', 'redo', 'redo']) lab[step]();
  expect(lab.pair).toBe(nudged);
  lab.undo();
  lab.nudge({ x: 0, y: 1 });
  expect(lab.canRedo).toBe(false);
  lab.undo();
  expect(lab.pair).toBe(BARS);
});

test('undo while drawing takes back one corner', () => {
  const lab = new PolygonLab();
  lab.startSketch(0);
  stroke(lab, 0, 0, 50, 0, 50, 50);
  lab.undo();
  expect(lab.sketch.points).toEqual(outline(0, 0, 50, 0));
});

test('a shared region that cannot be worked out is reported, and never passes for a touch', () => {
  vi.spyOn(clipping, 'intersection').mockImplementationOnce(() => {
    throw new Error('Unable to complete output ring');
  });
  const verdict = judge(BARS);
  expect(verdict.exact).toBe(true);
  expect(exactDetail(verdict)).toMatch(/could not be worked out: Unable to complete/);
});

test('stored outlines come back, and damaged or newer ones are passed over', () => {
  const text = readFileSync('tests/fixtures/formats/outlines-v1.json', 'utf8');
  const pair = pairOf(outline(0, 0, 90, 0, 0, 60), outline(200, 0, 260, 40, 200, 80));
  expect([readOutlines(text).pair, readOutlines(writeOutlines(pair)).pair]).toEqual([pair, pair]);
  expect(readOutlines(writeOutlines(BARS, 5)).pair).toBe(BARS);
  const newer = JSON.stringify({ ...JSON.parse(text), version: 2 });
  for (const bad of ['', text.slice(0, 90), newer, writeOutlines(pairOf([], []))])
    expect(readOutlines(bad)).toBeUndefined();
});
