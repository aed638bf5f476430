import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setCamera } from '../../src/app/document/camera-edits.js';
import { placeTool } from '../../src/editor/tools/place.js';
import { selectTool } from '../../src/editor/tools/select.js';
import { reasonOf } from '../../src/error.js';
import { cameraOptionsOf } from '../../src/runtime/rig/settings.js';
import { checkChange, parseScene } from '../../src/scene/parse.js';
import { warningsOf } from '../../src/scene/warnings.js';
import { readNumber, textOf } from '../../src/ui/typed-input.js';
import { click, drag, editorOn, withCar } from '../support/editing.js';
import { ball, sceneWith, SEEDED } from '../support/play.js';

function refusalOf(work) {
  try {
    work();
    return undefined;
  } catch (error) {
    return reasonOf(error);
  }
}

function pathsIn(value) {
  if (typeof value !== 'object') return [[]];
  return [[], ...Object.keys(value).flatMap((key) => pathsIn(value[key]).map((path) => [key, ...path]))];
}

function withValue(old, [key, ...rest], value) {
  if (key === undefined) return value;
  return Object.assign(Array.isArray(old) ? [...old] : { ...old }, {
    [key]: withValue(old[key], rest, value),
  });
}

test('a change is refused just when the scene that it makes would be, for the same reason', () => {
  const editor = withCar();
  for (const what of ['player', 'enemy', 'spawner', 'room']) drag(editor, placeTool(what), 10, 10, 200, 200);
  const { scene } = editor;
  const leaves = pathsIn(scene).filter(
    (path) => typeof path.reduce((at, key) => at[key], scene) !== 'object',
  );
  const values = [0, 1, 2, -1, 0.5, 5000, 1e7, 1e12, Infinity, NaN, 'player', 'x'.repeat(300)];
  const paths = leaves.filter(([key]) => key !== 'version');
  const property = fc.property(fc.constantFrom(...paths), fc.constantFrom(...values), (path, value) => {
    const after = withValue(scene, path, value);
    expect(refusalOf(() => checkChange(scene, after))).toBe(refusalOf(() => parseScene(after)));
  });
  fc.assert(property, { ...SEEDED, numRuns: 800 });
});

test('duplicating stops at the most spawners that a scene holds, and keeps the selection', () => {
  const editor = editorOn();
  click(editor, placeTool('spawner'), 100, 500);
  for (let round = 0; round < 10; round++) {
    editor.selectAll();
    editor.clipboard.duplicate();
  }
  expect([editor.scene.spawners.length, editor.selection.size]).toEqual([512, 512]);
  expect(editor.host.told.at(-1)).toBe('A scene cannot hold that: spawners must have at most 1000 items.');
});

test('a drag, a tool, a typed value and a camera edit all refuse what no scene holds', () => {
  const editor = withCar();
  const { scene } = editor;
  const last = { ...scene.bodies[1], id: 1e9 };
  const far = editorOn({ ...scene, joints: [], bodies: [{ ...scene.bodies[0], x: 9e6 }, last] });
  const before = far.scene;
  far.selectAll();
  drag(far, selectTool, 330, 866, 4e6, 866);
  click(far, placeTool('enemy'), 100, 100);
  expect(far.scene).toBe(before);
  expect(far.host.told.join()).toMatch(/x must be at most.*id must be at most/);
  const dense = withValue(scene, ['bodies', 0, 'density'], 5000);
  expect(refusalOf(() => editor.enter(dense, true))).toBe('density must be at most 1000, not 5000');
  expect(refusalOf(() => setCamera({ scene }, { keepOnScreen: 2 }))).toMatch(/^keepOnScreen must be .* 0.5/);
  expect(editor.scene).toBe(scene);
});

test('typed numbers are read and shown whole, and other text is refused', () => {
  expect(['22.5', ' 1e3 ', '0,25', '-.5'].map(readNumber)).toEqual([22.5, 1000, 0.25, -0.5]);
  for (const text of ['', 'ten', '1,000', '1e999', '12px']) expect(() => readNumber(text)).toThrow('number');
  expect([22.500000000000004, 0.00125, 123456789012, 89.9999812761].map(textOf)).toEqual([
    '22.5',
    '0.00125',
    '123456789012',
    '90',
  ]);
});

test('bodies that are piled up one by one are refused at the pair that is one too many', () => {
  // 316 bodies on one spot make 49,770 pairs, and 317 make 50,086.
  const editor = editorOn(
    sceneWith(Array.from({ length: 320 }, (_, at) => ball(at < 310 ? 100 : 100 * (at - 305), 100))),
  );
  for (let at = 310; at < 320; at++) editor.apply(withValue(editor.scene, ['bodies', at, 'x'], 100));
  expect(editor.scene.bodies.filter(({ x }) => x === 100)).toHaveLength(316);
});

test.each([
  [{ minZoom: 1e6, maxZoom: 1e6 }, 1000],
  [{ zoom: 1e6 }, 1000],
  [{ minZoom: 1e-9, maxZoom: 1e-9 }, 0.00001],
  [{ rooms: [{ x: 0, y: 0, width: 9, height: 9, settings: { zoom: 1e6 } }] }, 1000],
])('the zoom in %j is refused as an edit, but from a file is shown within reach', (camera, maxZoom) => {
  expect(refusalOf(() => setCamera({ scene: sceneWith([]) }, camera))).toMatch('a zoom must be from');
  const scene = sceneWith([], { camera });
  expect(cameraOptionsOf(scene, { width: 800, height: 600 }).maxZoom).toBe(maxZoom);
  expect(warningsOf(scene)).toEqual([expect.stringContaining('only zooms from')]);
  expect(refusalOf(() => setCamera({ scene, revise() {} }, { ...camera, calm: 1 }))).toBeUndefined();
});
