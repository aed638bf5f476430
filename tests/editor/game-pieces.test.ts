import { describe, expect, test } from 'vitest';
import { withImage } from '../../src/editor/images.js';
import { liveChange } from '../../src/editor/live-change.js';
import { placeExactly } from '../../src/editor/moves.js';
import { emptyScene, sceneOfMoment } from '../../src/editor/scenes.js';
import { boxTool } from '../../src/editor/tools/draw.js';
import { jointTool } from '../../src/editor/tools/joint.js';
import { pathTool } from '../../src/editor/tools/path.js';
import { pieceTool, withAct } from '../../src/editor/tools/pieces.js';
import { placeTool } from '../../src/editor/tools/place.js';
import { selectTool } from '../../src/editor/tools/select.js';
import { readData, readWords } from '../../src/editor/typed-values.js';
import { sceneOfDraft, createDraft } from '../../src/app/storage/draft.js';
import { Simulation } from '../../src/index.js';
import { ACTS, propSchema, type SceneProp } from '../../src/scene/body.js';
import { parseScene } from '../../src/scene/parse.js';
import { scaledSettings } from '../../src/scene/settings.js';
import { stringifyScene } from '../../src/scene/stringify.js';
import { click, drag, editorOn, use } from '../support/editing.js';

const [RED, BLUE] = ['AAAA', 'BBBB'].map((bytes) => `data:image/png;base64,${bytes}`);

function played(scene, ticks, input = {}) {
  const game = new Simulation(scene);
  for (let tick = 0; tick < ticks; tick++) game.step(input);
  return game;
}
const keptAfter = (scene, ticks, input = {}) => sceneOfMoment(scene, played(scene, ticks, input).snapshot());

test.each([...ACTS, 'lift' as const])('a click places a %s at the scene’s scale, in one step', (piece) => {
  const [usual, small] = [1, 0.25].map((unit) => {
    const editor = editorOn({ ...emptyScene('side'), ...scaledSettings(unit), gravity: 1200 * unit });
    click(editor, pieceTool(piece), 400, 600);
    const [body] = parseScene(editor.scene).bodies as SceneProp[];
    editor.undo();
    expect([editor.scene.bodies, editor.host['told']]).toEqual([[], []]);
    return body;
  });
  expect(usual).toMatchObject({
    x: 400,
    y: 600,
    ...(piece === 'lift' ? { type: 'kinematic' } : { acts: piece }),
  });
  expect(small.shape['radius'] ?? small.shape['width']).toBe(
    (usual.shape['radius'] ?? usual.shape['width']) / 4,
  );
});

test('a stroke gives a ladder its height, and a lift its way', () => {
  const editor = editorOn();
  drag(editor, pieceTool('ladder'), 200, 896, 202, 596);
  drag(editor, pieceTool('lift'), 400, 800, 700, 500);
  expect(editor.scene.bodies).toMatchObject([
    { y: 746, shape: { width: 44, height: 300 } },
    { x: 400, y: 800, path: { points: [{ x: 700, y: 500 }] } },
  ]);
});

test.each([
  ['a door sunk in the floor', 'door', 100, 880, 896 - 64],
  ['spikes clicked on the grass', 'hazard', 100, 901, 896 - 12],
  ['a spring just above the floor', 'spring', 100, 868, 896 - 12],
  ['a goal over a fixed slab', 'goal', 600, 450, 490 - 44],
  ['a spring in mid-air', 'spring', 100, 800, 800],
  ['a coin near the floor', 'pickup', 100, 870, 870],
] as const)('%s comes to its place', (_, piece, x, y, expected) => {
  const slab = {
    kind: 'prop',
    type: 'static',
    x: 600,
    y: 500,
    shape: { type: 'box', width: 200, height: 20 },
  };
  const editor = editorOn(parseScene({ ...emptyScene('side'), bodies: [{ id: 1, ...slab }] }));
  click(editor, pieceTool(piece), x, y);
  expect(editor.scene.bodies[1]).toMatchObject({ x, y: expected });
});

function level() {
  const editor = editorOn();
  click(editor, placeTool('player'), 100, 870);
  for (const [piece, x] of [
    ['pickup', 200],
    ['key', 300],
    ['door', 500],
    ['goal', 700],
  ] as const)
    click(editor, pieceTool(piece), x, 860);
  return editor.scene;
}

test('a level of pieces can be won', () => {
  const game = played(level(), 240, { move: { x: 1, y: 0 } });
  expect([game.outcome, game.score]).toEqual(['won', 1]);
});

test('a kept moment lacks the coin that was taken, and its door still opens', () => {
  const kept = keptAfter(level(), 75, { move: { x: 1, y: 0 } });
  const game = played(kept, 200, { move: { x: 1, y: 0 } });
  expect([game.outcome, game.score]).toEqual(['won', 0]);
});

test('a path is drawn, changed by its points, and moves with its body', () => {
  const editor = editorOn();
  const points = () => editor.scene.bodies[0]['path']?.points.flatMap(({ x, y }) => [x, y]);
  click(editor, boxTool, 200, 800);
  use(editor, pathTool, [
    [205, 800],
    [206, 700],
    [205, 600],
    [305, 601],
    [405, 600],
  ]);
  expect([editor.scene.bodies[0]['type'], points()]).toEqual(['kinematic', [200, 600, 400, 600]]);
  click(editor, pathTool, 600, 500);
  drag(editor, selectTool, 400, 600, 420, 650);
  use(editor, selectTool, [[200, 600]], { shift: true });
  expect(points()).toEqual([420, 650, 600, 500]);
  drag(editor, selectTool, 200, 800, 230, 780);
  expect(points()).toEqual([450, 630, 630, 480]);
  editor.apply(placeExactly(editor.scene, { ...editor.scene.bodies[0], x: 130 }));
  expect(points()).toEqual([350, 630, 530, 480]);
});

test.each(
  [30, 150, 260].flatMap((ticks) => [
    [ticks, false],
    [ticks, true],
  ]),
)(
  'a lift that is kept after %i ticks (loop: %s) goes on as it would have',
  (ticks: number, loop: boolean) => {
    const path = {
      points: [
        { x: 400, y: 600 },
        { x: 600, y: 600 },
      ],
      speed: 110,
      loop,
    };
    const lift = {
      id: 1,
      kind: 'prop',
      type: 'kinematic',
      shape: { type: 'circle', radius: 9 },
      x: 400,
      y: 800,
      path,
    };
    const scene = parseScene({ ...emptyScene('side'), bodies: [lift] });
    const kept = parseScene(keptAfter(scene, ticks));
    for (const more of [40, 400]) {
      const { x, y } = played(scene, ticks + more).entities()[0];
      expect(played(kept, more).entities()[0]).toMatchObject({
        x: expect.closeTo(x, 1),
        y: expect.closeTo(y, 1),
      });
    }
  },
);

test('a joint pulls the dynamic body, and one that broke is not kept', () => {
  const editor = editorOn();
  click(editor, boxTool, 400, 620);
  click(editor, pieceTool('lift'), 400, 600);
  click(editor, jointTool('hinge'), 400, 603);
  expect(editor.scene.joints).toMatchObject([{ a: 2, b: 1 }]);
  const weak = { ...editor.scene, joints: [{ ...editor.scene.joints[0], breakForce: 1 }] };
  expect([keptAfter(editor.scene, 20).joints.length, keptAfter(weak, 20).joints.length]).toEqual([1, 0]);
});

describe('every field of a game', () => {
  const TRAITS = {
    tags: ['a b', 'c'],
    data: { value: 3, deep: [{ no: null }] },
    gravityScale: 0.5,
    ignores: ['c'],
    image: 'red.png',
    acts: 'pickup',
    hidden: true,
    upright: true,
    path: { points: [{ x: 300, y: 500 }], speed: 50, pause: 1, loop: true },
    oneWay: true,
  };
  const JOINT = { name: 'tie', breakForce: 1e9 };
  const OWN = { edges: { top: 'open' }, data: { lives: 3 } };
  const prop = { kind: 'prop', shape: { type: 'circle', radius: 10 }, x: 300 };
  const scene = parseScene({
    ...emptyScene('side'),
    ...OWN,
    images: { 'red.png': RED },
    bodies: [
      { ...prop, id: 1, y: 600, type: 'kinematic', ...TRAITS },
      { ...prop, id: 2, y: 700 },
    ],
    joints: [{ id: 3, type: 'rope', a: 1, b: 2, anchorA: { x: 0, y: 0 }, anchorB: { x: 0, y: 0 }, ...JOINT }],
  });
  const edited = (work) => () => {
    const editor = editorOn(scene);
    editor.selectAll();
    work(editor);
    return editor.scene;
  };
  const pastedInto = (other) =>
    edited((editor) => {
      editor.clipboard.copy();
      editor.host.scene = parseScene({ ...emptyScene('side'), ...OWN, ...other });
      editor.forget();
      editor.clipboard.paste();
    });
  const WAYS = {
    'a file or a link': () => JSON.parse(stringifyScene(scene)),
    autosave: () => sceneOfDraft(structuredClone(createDraft({ id: 'a', savedAt: 0, slight: false, scene }))),
    undo: edited((editor) => [editor.removeSelection(), editor.undo()]),
    'a drag': edited((editor) => drag(editor, selectTool, 306, 594, 406, 564)),
    duplicate: edited((editor) => editor.clipboard.duplicate()),
    'cut and paste': edited((editor) => [editor.clipboard.cut(), editor.clipboard.paste()]),
    'paste into another scene': pastedInto({}),
    'paste where the picture’s name is taken': pastedInto({ images: { 'red.png': BLUE } }),
    'keep this moment': () => keptAfter(scene, 0),
  };

  test('is listed here', () => {
    const fields = Object.keys(propSchema.shape);
    expect(fields.slice(fields.indexOf('tags'))).toEqual(Object.keys(TRAITS));
  });

  test.each(Object.keys(WAYS))('lasts through %s', (way) => {
    const after = parseScene(WAYS[way]());
    const body = after.bodies.at(-2);
    const path = { ...TRAITS.path, points: [{ x: body.x, y: body.y - 100 }] };
    expect(body).toMatchObject({ ...TRAITS, type: 'kinematic', path, image: expect.any(String) });
    expect(Object.values(after.images).filter((data) => data === RED)).toEqual([after.images[body.image]]);
    expect(after.joints.at(-1)).toMatchObject({ ...JOINT, a: body.id });
    expect(after).toMatchObject(OWN);
  });

  test.each(['edges', 'data', 'images'])('restarts the run when it is the scene’s %s', (field) => {
    expect(liveChange(scene, { ...scene, [field]: undefined })).toBeUndefined();
  });
});

test('a picture is stored once, and goes with its last body', () => {
  const editor = editorOn({ ...emptyScene('side'), images: { 'for a rule': BLUE } });
  for (const x of [100, 200]) {
    click(editor, boxTool, x, 800);
    editor.apply(withImage(editor.scene, editor.selection, `${x}.png`, { data: RED }));
  }
  editor.removeSelection();
  expect(editor.scene.images).toEqual({ 'for a rule': BLUE, '100.png': RED });
  editor.selectAll();
  editor.removeSelection();
  expect(editor.scene.images).toEqual({ 'for a rule': BLUE });
});

test('typed words and data are read, or refused with the reason', () => {
  expect([readWords(' a, b c,,a '), readWords(' '), readData(''), readData('{"a": [1]}')]).toEqual([
    ['a', 'b c'],
    undefined,
    undefined,
    { a: [1] },
  ]);
  expect(() => readData('{a: 1}')).toThrow('not JSON');
  for (const text of ['[1]', 'null', '3']) expect(() => readData(text)).toThrow('an object in braces');
});

test.each(ACTS)('a drawn box that acts as a %s is what the palette gives, whatever it was before', (act) => {
  const editor = editorOn();
  click(editor, pieceTool(act), 400, 600);
  click(editor, boxTool, 400, 600);
  const [piece, box] = editor.scene.bodies as SceneProp[];
  for (const before of [undefined, ...ACTS])
    expect(withAct(withAct(box, before), act)).toEqual({ ...piece, id: box.id, shape: box.shape });
  expect(withAct(withAct(box, act), undefined)).toEqual({ ...box, type: piece.type });
  expect(withAct({ ...box, type: 'kinematic' }, act)).toMatchObject({
    type: 'kinematic',
    sensor: piece.sensor,
  });
});
