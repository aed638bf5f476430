import { expect, test } from 'vitest';
import { createRandom } from '../../src/math/random.js';
import { Scenery } from '../../src/render/terrain/scenery.js';
import { createScene } from '../../src/scene/parse.js';
import { terrainOf } from '../../src/terrain/terrain.js';
import * as ldtk from '../support/ldtk.js';
import { ball, crate, RESCALE, RIGHT, run, sceneWith } from '../support/play.js';
import { ask, entity, expectRollback, hero, scripted } from '../support/scripts.js';
import { props, sceneOf, shaped, tiles, tileset } from '../support/tiled.js';

const at = (x, y) => ({ x, y });
const middleOf = (column, row) => at(64 * column + 32, 64 * row + 32);
const shaft = (bodies) =>
  sceneWith(bodies, {
    bounds: { x: 0, y: 0, width: 320, height: 256 },
    gravity: 1800,
    tiles: { rows: ['', '5#', '', '5#'] },
  });
const withBodies = (scene, bodies) =>
  createScene({ ...scene, gravity: 1800, follow: [], bodies: sceneWith(bodies).bodies });
const acrossRow = (row, tile) => Array.from({ length: 8 }, (_, column) => [column, row, tile]);

/** Sky behind a floor of whole tiles, with a shelf of half tiles above it. */
const tiledScene = () =>
  sceneOf(
    [
      tiles('Sky', [...acrossRow(5, 3), ...acrossRow(6, 3)]),
      tiles('Ground', [...acrossRow(3, 2), ...acrossRow(5, 1), ...acrossRow(7, 1)], {
        properties: props({ collides: true }),
      }),
    ],
    {
      tilesets: [
        tileset([
          { id: 0, type: 'Rock' },
          { ...shaped(1, { x: 0, y: 32, width: 64, height: 32 }), type: 'Slab' },
        ]),
      ],
    },
  );

test('a sleeper falls through a hole, a rewind fills it, and the scene and rays follow', () => {
  const create = scripted(shaft([crate(160, 44)]), { 60: (world) => world.setTile(at(160, 96), null) });
  const sim = create();
  const ray = () => Math.round(sim.world.physics.queries.raycast(at(130, 10), at(130, 250)).y);
  run(sim, 60);
  const saved = sim.save();
  expect([sim.tileAt(at(130, 70)), ray()]).toEqual([
    { x: 160, y: 96, layer: 'tiles', class: 'wall', data: {} },
    64,
  ]);
  run(sim, 60, (tick) => (tick === 5 ? RESCALE : {}));
  expect([Math.round(entity(sim, 1).y), sim.scene.tiles.rows[1], ray()]).toEqual([
    expect.closeTo(172, -1),
    '##.##',
    192,
  ]);
  sim.restore(saved);
  expect([sim.tileAt(at(130, 70))?.class, ray()]).toEqual(['wall', 64]);
  expectRollback(create, 100);
});

test('a player keeps its footing while tiles change beside it, and is not buried by one', () => {
  const grounded = [];
  const sim = scripted(shaft([hero(96, 170)]), {
    30: (world) => world.setTile(at(96, 160), '#'),
    every(world) {
      if (world.tick < 10 || world.tick >= 30) return;
      world.setTile(at(288, 224), world.tick % 2 ? 'wall' : null);
      grounded.push(world.get(1).grounded);
    },
  })();
  run(sim, 60);
  expect(grounded).toEqual(new Array(20).fill(true));
  expect(sim.tileAt(entity(sim, 1))).toBeUndefined();
});

test('a wall built in a scene with no tiles stops a ball and turns a route', () => {
  const scene = sceneWith([hero(96, 480), ball(96, 600, { vx: 600 })]);
  const ways = [];
  const create = scripted(scene, {
    1: (world) => [4, 5, 6, 7, 8, 9, 10].forEach((row) => world.setTile(middleOf(3, row), 'wall')),
    every: (world) => ways.push(world.pathTo(1, at(600, 480))),
  });
  expect(entity(expectRollback(create, 30), 2).x).toBeLessThan(192);
  expect(ways[0].y).toBeCloseTo(0);
  expect(Math.abs(ways[1].y)).toBeGreaterThan(0.5);
  // The first thing after the run is a rewind to tick 0.
  expect(ways[30]).toEqual(ways[0]);
});

test('touching lists tile walls and floors after the bodies, with the id 0', () => {
  const scene = { ...shaft([hero(96, 170)]), tiles: { size: 64, rows: ['', '', '...#', '5='] } };
  expect(ask(scene, (world) => world.touching(1), 60, { move: RIGHT })).toMatchObject([
    { id: 0, type: 'platform', ...middleOf(2, 3), normal: at(0, -1), tile: { class: 'platform' } },
    { id: 0, type: 'static', ...middleOf(3, 2), normal: at(-1, 0), tile: { class: 'wall' } },
  ]);
});

test('in a Tiled map a hole keeps its background, and a tile goes back by its class or as it was read', async () => {
  const create = scripted(withBodies(await tiledScene(), [ball(160, 200), ball(416, 200)]), {
    40: (world, state) => {
      state.rock = world.tileAt(middleOf(2, 5));
      for (const row of [3, 5]) world.setTile(middleOf(2, row), null);
    },
    100: (world, state) => {
      state.left = world.tileAt(middleOf(2, 5));
      world.setTile(middleOf(2, 5), state.rock);
      world.setTile(middleOf(2, 3), 'slab');
    },
  });
  const sim = expectRollback(create, 110);
  expect(sim.entities().map(({ y }) => Math.round(y))).toEqual([
    expect.closeTo(428, -1),
    expect.closeTo(204, -1),
  ]);
  expect(sim.stateOf({ name: 'script' }).left.layer).toBe('Sky');
  expect(sim.scene.map.layers).toEqual(create().scene.map.layers);
});

test('in an LDtk level a hole takes the value and the art over it', async () => {
  const cells = ldtk.intGrid(['....', '1111', '1111'], {
    autoLayerTiles: [ldtk.tile(16, 16), ldtk.tile(32, 16)],
  });
  const { scene } = await ldtk.openLdtk(ldtk.project([ldtk.level('One', 0, 0, [cells])]));
  const answers = ask({ ...scene, bodies: [], follow: [] }, (world) => {
    const depth = () => Math.round(world.raycast(at(24, 2), at(24, 46)).y);
    world.setTile(at(24, 24), null);
    const dug = [depth(), world.tileAt(at(24, 24))];
    world.setTile(at(24, 24), 'wall');
    return [...dug, depth()];
  });
  expect(answers).toEqual([32, undefined, 16]);
});

test('the picture is painted again only near a changed tile', () => {
  const scene = sceneWith([], { tiles: { rows: ['', '', '60#'] } });
  const sim = scripted(scene, { 0: (world) => world.setTile(middleOf(30, 2), null) })();
  const before = new Scenery(sim.scene);
  sim.step();
  const changes = new Scenery(sim.scene, undefined, before).changesSince(before);
  expect(changes).toEqual([{ x: 28 * 64, y: 0, width: 5 * 64, height: 5 * 64 }]);
});

test('after any changes and rewinds, the terrain is that of the scene as it then is', async () => {
  const create = scripted(withBodies(await tiledScene(), [ball(100, 100), crate(300, 100), hero(420, 100)]), {
    every(world) {
      const pick = (count) => Math.floor(world.random() * count);
      world.setTile(middleOf(pick(8), 2 + pick(5)), [null, null, 'Rock', 'Slab', 'platform'][pick(5)]);
    },
  });
  const sim = expectRollback(create, 120);
  const random = createRandom(1);
  const saves = Array.from({ length: 20 }, () => (run(sim, 3), sim.save()));
  const shapeOf = ({ grid, piecesIn }) => [grid.cells, piecesIn({ left: 0, top: 0, right: 8, bottom: 8 })];
  for (let round = 0; round < 20; round++) {
    sim.restore(saves[Math.floor(random() * saves.length)]);
    expect(shapeOf(sim.world.physics.terrain)).toEqual(shapeOf(terrainOf(sim.scene)));
  }
});
