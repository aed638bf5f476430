import { expect, test } from 'vitest';
import { JumpArcs } from '../../src/editor/jump-arc.js';
import { liveChange } from '../../src/editor/live-change.js';
import { loadLevel, Recorder, replay } from '../../src/index.js';
import { stringifyLevelFile } from '../../src/levels/level-file/format.js';
import { findChanges } from '../../src/levels/level-file/find-changes.js';
import { presetOf, PRESETS, withPreset } from '../../src/scene/presets.js';
import { player, readerOf, RIGHT, run, sceneWith, slab } from '../support/play.js';

const props = (fields) =>
  Object.entries(fields).map(([name, value]) => ({
    name,
    value,
    type: { number: 'float', boolean: 'bool', object: 'class' }[typeof value] ?? 'string',
  }));
const mapOf = (ofMap, ofHero = {}, ofEnemy = {}, ofLayer = {}) =>
  JSON.stringify({
    ...{
      type: 'map',
      orientation: 'orthogonal',
      width: 20,
      height: 10,
      tilewidth: 64,
      tileheight: 64,
      tilesets: [],
    },
    properties: props(ofMap),
    layers: [
      {
        type: 'objectgroup',
        name: 'Start',
        objects: [{ id: 1, name: 'player', point: true, x: 100, y: 100, properties: props(ofHero) }],
      },
      {
        type: 'objectgroup',
        name: 'Foes',
        properties: props(ofLayer),
        objects: [{ id: 2, type: 'enemy', point: true, x: 900, y: 100, properties: props(ofEnemy) }],
      },
    ],
  });
const open = (...properties) => loadLevel('a.tmj', readerOf({ 'a.tmj': mapOf(...properties) }));

test.each([
  [
    { 'player.airJumps': 2, 'Enemy.Speed': '30', without: 'Gun, bite' },
    { player: { airJumps: 2 }, enemy: { speed: 30 }, without: ['gun', 'bite'] },
  ],
  [
    { player_wall_jump: 'yes', dash: true, shootEvery: 2 },
    { player: { wallJump: true, dash: {} }, enemy: { shootEvery: 2 } },
  ],
  [{ player: { dash: { distance: 90 }, speed: 10 } }, { player: { dash: { distance: 90 }, speed: 10 } }],
  [
    { player: '{"stomp": true}', 'dash.time': 0.3, dash: true },
    { player: { stomp: true, dash: { time: 0.3 } } },
  ],
  [
    { speed: 3, hp: 3 },
    { player: { speed: 240, hp: 100 }, data: { speed: 3 } },
  ],
])("a map's properties %j", async (properties, scene) => {
  expect((await open(properties)).scene).toMatchObject(scene);
});

test("an object's properties, and its layer's, are that character's own", async () => {
  const { scene } = await open(
    {},
    { airJumps: 1, behaviour: 'still' },
    { Behavior: 'Patrol', speed: 2, 'settings.hp': 5 },
    { shootEvery: 3, Behavior: 'still' },
  );
  expect(scene.bodies.map(({ settings }) => settings)).toEqual([
    { airJumps: 1 },
    { hp: 5, behaviour: 'patrol', shootEvery: 3 },
  ]);
});

test('a slip is warned of by name, and the rest still counts', async () => {
  const { scene, warnings } = await open(
    { 'player.airJumsp': 1, airControl: 7, stomp: true, without: 'guns' },
    {},
    { behaviour: 'fly' },
  );
  expect(scene.player.stomp).toBe(true);
  for (const text of [
    'Did you mean "player.airJumps"',
    '"airControl" is not used',
    '"without" is not used',
    '"behaviour" is not used',
  ])
    expect(warnings.join()).toContain(text);
});

test('the level file keeps what was tuned, and what was switched off', async () => {
  const map = mapOf({ dash: true, wallSlide: 50 });
  const { scene: base } = await loadLevel('a.tmj', readerOf({ 'a.tmj': map }));
  const { wallSlide, ...rest } = base.player;
  const bodies = base.bodies.with(1, { ...base.bodies[1], settings: { behaviour: 'patrol', dash: {} } });
  const tuned = { ...base, without: ['gun'], player: withPreset(rest, 'tight', 1), bodies };
  const files = { 'a.tmj': map, 'a.flingbox.json': stringifyLevelFile('a.tmj', findChanges(base, tuned)) };
  expect([wallSlide, (await loadLevel('a.flingbox.json', readerOf(files))).scene]).toEqual([50, tuned]);
});

const FIELD = [{ kind: 'player', x: 2000, y: 978 }, slab(2000, 1020, 4000, 40)];

test('a setting that is switched on or off, for all or for one, reaches the run and its recording', () => {
  const slow = sceneWith(FIELD, { gravity: 1800, player: { acceleration: 60 } });
  const plain = sceneWith(FIELD, { gravity: 1800 });
  const atOnce = { ...slow, player: plain.player };
  const own = { ...atOnce, bodies: slow.bodies.with(0, { ...slow.bodies[0], settings: { speed: 500 } }) };
  const recorder = new Recorder(slow);
  const speeds = [slow, atOnce, own, atOnce].map((scene, at, all) => {
    recorder.step({ move: RIGHT, ...(at && liveChange(all[at - 1], scene)) });
    run(recorder, 29, { move: RIGHT });
    return Math.round(player(recorder.simulation).vx / 10) * 10;
  });
  expect(speeds).toEqual([30, 240, 500, 240]);
  expect(replay(JSON.parse(JSON.stringify(recorder.recording()))).difference).toBeUndefined();
});

test.each(Object.keys(PRESETS))(
  'the preset %s is known again at any scale, and leaves the moves alone',
  (preset) => {
    const settings = withPreset({ airJumps: 2, maxFall: 1 }, preset, 0.25);
    expect([presetOf(settings, 0.25), settings.airJumps, settings.speed]).toEqual([
      preset,
      2,
      PRESETS[preset].speed / 4,
    ]);
  },
);

test('the jump arc shows what an air jump and a dash add', () => {
  const arcsOf = (player) =>
    new JumpArcs(sceneWith(FIELD, { gravity: 1800, player })).from({ x: 2000, y: 900 });
  const [height, reach] = [
    ({ points }) => points[0].y - Math.min(...points.map(({ y }) => y)),
    ({ points }) => points.at(-1).x - 2000,
  ];
  expect(arcsOf({})).toHaveLength(2);
  const [, , plain, double] = arcsOf({ airJumps: 1, height: 80 });
  expect([height(plain), height(double)]).toEqual([expect.closeTo(210, -1), expect.closeTo(420, -1)]);
  expect(reach(arcsOf({ dash: { distance: 300 } })[3]) - reach(plain)).toBeCloseTo(300, -1.3);
});
