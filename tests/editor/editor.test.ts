import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Editor } from '../../src/editor/editor.js';
import { liveChange } from '../../src/editor/live-change.js';
import { emptyScene, sceneOfMoment } from '../../src/editor/scenes.js';
import { arcOf } from '../../src/rules/slingshot.js';
import { boxTool, circleTool, polygonTool } from '../../src/editor/tools/draw.js';
import { jointTool } from '../../src/editor/tools/joint.js';
import { paintTool } from '../../src/editor/tools/paint.js';
import { placeTool } from '../../src/editor/tools/place.js';
import { selectTool } from '../../src/editor/tools/select.js';
import { signedArea } from '../../src/geometry/polygon.js';
import { Simulation } from '../../src/index.js';
import { JOINT_TYPES } from '../../src/scene/joint.js';
import { parseScene } from '../../src/scene/parse.js';
import { use } from '../support/editing.js';
import { apart, ball, run, sceneWith, SEEDED } from '../support/play.js';

function withBox() {
  const editor = new Editor({ scene: emptyScene('side') });
  use(editor, boxTool, [
    [100, 100],
    [300, 200],
  ]);
  return editor;
}

test('a box is moved, resized about its far corner and turned, each as one step', () => {
  const editor = withBox();
  use(editor, selectTool, [
    [150, 150],
    [170, 160],
    [250, 150],
  ]);
  use(editor, selectTool, [
    [400, 200],
    [500, 300],
  ]);
  use(editor, selectTool, [
    [350, 75],
    [600, 200],
  ]);
  const turned = {
    x: 350,
    y: 200,
    angle: expect.closeTo(Math.PI / 2, 5),
    shape: { width: 300, height: 200 },
  };
  expect(editor.scene.bodies).toMatchObject([turned]);
  for (let step = 0; step < 3; step++) editor.undo();
  expect(editor.scene.bodies).toMatchObject([
    { x: 200, y: 150, angle: 0, shape: { width: 200, height: 100 } },
  ]);
});

test('snapping puts corners on quarter tiles', () => {
  const editor = Object.assign(new Editor({ scene: emptyScene('above') }), { snapping: true });
  use(editor, boxTool, [
    [99, 101],
    [170, 125],
  ]);
  expect(editor.scene.bodies).toMatchObject([{ x: 136, y: 112, shape: { width: 80, height: 32 } }]);
});

test('a polygon is drawn by clicks or freehand, its corners can be edited, and a crossing is shown', () => {
  const editor = new Editor({ scene: emptyScene('above') });
  const area = () => Math.abs(signedArea(editor.scene.bodies.at(-1).shape.points));
  for (const corner of [
    [0, 0],
    [300, 0],
    [0, 300],
    [0, 0],
  ])
    use(editor, polygonTool, [corner]);
  expect([editor.scene.bodies[0].x, area()]).toEqual([100, 45_000]);
  use(editor, selectTool, [
    [150, 150],
    [300, 300],
  ]);
  expect(area()).toBe(90_000);
  use(editor, selectTool, [[0, 0]], { shift: true });
  expect(area()).toBe(45_000);
  use(
    editor,
    polygonTool,
    Array.from({ length: 66 }, (_, at) => [600 + 100 * Math.cos(at / 10), 600 + 100 * Math.sin(at / 10)]),
  );
  expect(area() / (Math.PI * 1e4)).toBeCloseTo(1, 1);
  for (const corner of [
    [0, 0],
    [100, 100],
    [100, 0],
    [0, 100],
    [0, 0],
  ])
    use(editor, polygonTool, [corner]);
  expect([editor.scene.bodies.length, editor.sketch.fault.at]).toEqual([2, { x: 50, y: 50 }]);
});

test('brush, rectangle and fill paint tiles', () => {
  const editor = new Editor({ scene: sceneWith([], { bounds: { x: 0, y: 0, width: 320, height: 192 } }) });
  use(editor, paintTool(1, 'brush'), [
    [130, 10],
    [130, 190],
  ]);
  use(editor, paintTool(2, 'fill'), [[10, 10]]);
  use(editor, paintTool(3, 'rectangle'), [
    [200, 70],
    [900, 900],
    [300, 70],
  ]);
  expect(editor.scene.tiles.rows).toEqual(['TT#..', 'TT#==', 'TT#..']);
});

test('a duplicate takes the joints inside the selection, and deleting a body takes its own', () => {
  const editor = withBox();
  use(editor, circleTool, [
    [120, 210],
    [150, 210],
  ]);
  use(editor, jointTool('wheel'), [[125, 220]]);
  use(editor, selectTool, [
    [0, 0],
    [400, 400],
  ]);
  editor.clipboard.duplicate();
  expect(editor.scene.joints).toMatchObject([
    { a: 1, b: 2, anchorB: { x: 0, y: 0 } },
    { a: 4, b: 5 },
  ]);
  editor.removeSelection();
  expect(editor.scene.joints).toHaveLength(1);
});

test('any run of edits leaves a valid scene, undoes to the first and redoes to the last', () => {
  const tools = [
    selectTool,
    selectTool,
    selectTool,
    boxTool,
    circleTool,
    polygonTool,
    ...['brush', 'rectangle', 'fill'].map((mode) => paintTool(1, mode)),
    ...['player', 'enemy', 'spawner', 'room'].map(placeTool),
    ...JOINT_TYPES.map(jointTool),
  ];
  const coordinate = fc.integer({ min: 2, max: 9 }).map((step) => step * 50);
  const gesture = fc.tuple(
    fc.constantFrom(...tools),
    fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 5 }),
    fc.record({ shift: fc.boolean(), cancel: fc.constantFrom(false, false, false, true) }),
  );
  const command = fc.constantFrom('duplicate', 'copy', 'cut', 'paste', 'removeSelection', 'selectAll');
  const property = fc.property(
    fc.array(fc.oneof(gesture, gesture, gesture, command), { minLength: 8, maxLength: 25 }),
    (actions) => {
      const editor = withBox();
      for (const action of actions) {
        const before = editor.scene;
        if (typeof action === 'string') (action in editor ? editor : editor.clipboard)[action]();
        else use(editor, ...action);
        expect(parseScene(editor.scene)).toEqual(editor.scene);
        if (action[2]?.cancel && action[0] !== polygonTool) expect(editor.scene).toEqual(before);
      }
      editor.cancel();
      const last = editor.scene;
      while (editor.canUndo) editor.undo();
      expect(editor.scene).toEqual(emptyScene('side'));
      while (editor.canRedo) editor.redo();
      expect(editor.scene).toEqual(last);
    },
  );
  fc.assert(property, SEEDED);
});

test.each([{ gravity: 900 }, { gravity: 900, substeps: 4 }, { gravity: 3000 }])(
  'the slingshot’s arc is the path that the body then takes, with %j',
  (settings) => {
    const scene = sceneWith([ball(500, 2000, { damping: 0.3, gravityScale: 0.5 })], settings);
    const sim = new Simulation(scene);
    run(sim, 60, (tick) => (tick ? {} : { launch: [{ entity: 1, vx: 700, vy: -900 }] }));
    expect(
      apart(arcOf({ x: 500, y: 2000 }, { x: 700, y: -900 }, scene, 0.3, 60, 0.5).at(-1), sim.entities()[0]),
    ).toBeLessThan(1e-6);
  },
);

test('settings, materials and dropped shapes reach a running world as inputs, and a kept moment has them', () => {
  const scene = sceneWith([ball(500, 500, { vx: 600 })], { floorFriction: 0 });
  const edited = { ...scene, gravity: 600, bodies: [{ ...scene.bodies[0], damping: 60 }] };
  const sim = new Simulation(scene);
  sim.step({ ...liveChange(scene, edited), add: [{ shape: { type: 'circle', radius: 5 }, x: 50, y: 50 }] });
  expect(sim.entities()).toMatchObject([
    { vx: expect.closeTo(300, 3) },
    { id: 2, vy: expect.closeTo(10, 6) },
  ]);
  expect(parseScene(sceneOfMoment(edited, sim.snapshot())).bodies).toMatchObject([
    { x: expect.closeTo(505, 3), damping: 60 },
    { id: 2 },
  ]);
  expect(liveChange(scene, { ...scene, bodies: [{ ...scene.bodies[0], x: 1 }] })).toBeUndefined();
});

test('a body that no scene could hold is not drawn, and the cause is told', () => {
  const causes = [];
  const scene = sceneWith([], { tiles: { size: 16, rows: ['#'] } });
  const editor = new Editor({ scene, tell: (cause) => causes.push(cause) });
  for (const radius of [600, 400])
    use(editor, circleTool, [
      [2000, 2000],
      [2000 + radius, 2000],
    ]);
  expect(editor.scene.bodies.map(({ shape }) => shape.radius)).toEqual([400]);
  expect(causes).toEqual([expect.stringContaining('limit of 4096 cells')]);
});
