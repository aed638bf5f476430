import { expect, test } from 'vitest';
import { endsOf } from '../../src/editor/items.js';
import { switchPart } from '../../src/editor/joint-parts.js';
import { placeExactly } from '../../src/editor/moves.js';
import { boxTool, circleTool } from '../../src/editor/tools/draw.js';
import { jointTool } from '../../src/editor/tools/joint.js';
import { placeTool } from '../../src/editor/tools/place.js';
import { selectTool } from '../../src/editor/tools/select.js';
import { JOINT_TYPES } from '../../src/scene/joint.js';
import { click, drag, editorOn, withCar } from '../support/editing.js';

const places = ({ scene }) => scene.bodies.flatMap(({ x, y }) => [x, y]);
const ends = ({ scene }) => endsOf(scene, scene.joints[0]).flatMap(({ x, y }) => [x, y]);
const setJoint = (editor, joint) =>
  editor.enter({ ...editor.scene, joints: editor.scene.joints.with(0, joint) }, true);

function withPendulum(type = 'rope') {
  const editor = editorOn();
  click(editor, circleTool, 400, 700);
  drag(editor, jointTool(type), 400, 500, 400, 700);
  click(editor, selectTool, 50, 50);
  return editor;
}

test('a chassis takes its wheels along when it is dragged, turned or widened', () => {
  const editor = withCar();
  const { joints } = editor.scene;
  drag(editor, selectTool, 400, 830, 500, 630);
  expect(places(editor)).toEqual([500, 640, 430, 666, 570, 666]);
  editor.enter(placeExactly(editor.scene, { ...editor.scene.bodies[0], angle: Math.PI / 2 }), true);
  expect(places(editor)).toEqual([500, 640, 474, 570, 474, 710]);
  expect(editor.scene.joints).toEqual(joints);
  editor.undo();
  const shape = { type: 'box', width: 400, height: 40 };
  editor.enter(placeExactly(editor.scene, { ...editor.scene.bodies[0], shape }), true);
  expect(places(editor)).toEqual([500, 640, 360, 666, 640, 666]);
});

test.each(['hinge', 'weld', 'slider'])(
  'what a %s pins onto a body rides along, however long the chain',
  (type) => {
    const editor = editorOn();
    for (const x of [100, 180, 260]) drag(editor, boxTool, x, 500, x + 100, 540);
    for (const x of [190, 270]) click(editor, jointTool(type), x, 520);
    drag(editor, selectTool, 120, 520, 120, 620);
    expect(places(editor)).toEqual([150, 620, 230, 620, 310, 620]);
  },
);

test('a wheel that is dragged by its middle moves with its axle, and a click there selects the joint', () => {
  const editor = withCar();
  drag(editor, selectTool, 470, 866, 490, 866);
  expect(places(editor)).toEqual([400, 840, 330, 866, 490, 866]);
  expect(editor.scene.joints[1]).toMatchObject({ anchorA: { x: 90, y: 26 }, anchorB: { x: 0, y: 0 } });
  click(editor, selectTool, 330, 866);
  expect([...editor.selection]).toEqual([4]);
});

test.each(['rope', 'spring'])('each end of a %s moves alone, and ties to what it is dropped on', (type) => {
  const editor = withPendulum(type);
  drag(editor, selectTool, 400, 500, 550, 500);
  expect([ends(editor), editor.scene.joints[0].length]).toEqual([[550, 500, 400, 700], 250]);
  click(editor, boxTool, 700, 500);
  drag(editor, selectTool, 550, 500, 700, 510);
  expect(editor.scene.joints[0]).toMatchObject({ a: 3, b: 1, anchorA: { x: 0, y: 10 } });
  drag(editor, selectTool, 400, 700, 400, 510);
  expect(editor.scene.joints[0]).toMatchObject({ a: undefined, b: 3, length: expect.closeTo(300, 1) });
});

test('a rope’s world end stays when its body is dragged, and goes along when everything is', () => {
  const editor = withPendulum();
  drag(editor, selectTool, 400, 700, 400, 800);
  expect(ends(editor)).toEqual([400, 500, 400, 800]);
  editor.selectAll();
  drag(editor, selectTool, 410, 810, 510, 810);
  expect(ends(editor)).toEqual([500, 500, 500, 800]);
  drag(editor, selectTool, 300, 400, 700, 850);
  drag(editor, selectTool, 510, 810, 510, 710);
  expect([ends(editor), editor.scene.joints[0].length]).toEqual([[500, 400, 500, 700], 300]);
});

test.each(JOINT_TYPES)('making a %s twice makes one', (type) => {
  const editor = editorOn();
  click(editor, circleTool, 400, 700);
  const make = () => drag(editor, jointTool(type), 400, 700, 400, /rope|spring/.test(type) ? 500 : 700);
  make();
  const once = editor.scene;
  make();
  expect(editor.scene).toBe(once);
  expect([once.joints.length, ...editor.selection]).toEqual([1, 2]);
});

test('a pin of another type takes the old one’s place, and a second click places no second enemy', () => {
  const editor = withCar();
  click(editor, jointTool('hinge'), 330, 860);
  expect(editor.scene.joints.map(({ type }) => type)).toEqual(['hinge', 'wheel']);
  for (const what of ['enemy', 'enemy', 'spawner', 'spawner']) click(editor, placeTool(what), 100, 100);
  expect([editor.scene.bodies.length, editor.scene.spawners.length]).toEqual([4, 1]);
});

test.each([
  ['motor', { speed: 3.25, power: 77, keys: 'up-down' }],
  ['limits', { lower: -0.1, upper: 2 }],
])('a joint’s %s comes back from off as it was', (part, tuned) => {
  const editor = withPendulum();
  setJoint(editor, { ...editor.scene.joints[0], type: 'hinge', [part]: tuned });
  setJoint(editor, switchPart(editor, editor.scene.joints[0], part, false));
  expect(editor.scene.joints[0][part]).toBeUndefined();
  click(editor, boxTool, 100, 100);
  expect(switchPart(editor, editor.scene.joints[0], part, true)[part]).toEqual(tuned);
});

test('typed places, angles and sizes are exact, and last through a drag that does not change them', () => {
  const editor = editorOn();
  click(editor, boxTool, 400, 700);
  const shape = { type: 'box', width: 100.005, height: 0.5 };
  const typed = { ...editor.scene.bodies[0], y: 700.25, angle: Math.PI / 8, shape };
  editor.enter(placeExactly(editor.scene, typed), true);
  drag(editor, selectTool, 400, 700, 450, 700);
  expect(editor.scene.bodies).toEqual([{ ...typed, x: 450 }]);
});
