import { describe, expect, test } from 'vitest';
import { Simulation } from '../../src/index.js';
import { explain } from '../../src/levels/guess/explain.js';
import { guessAbout } from '../../src/levels/guess/guess.js';
import { proposeActs } from '../../src/levels/guess/propose-acts.js';
import { meaningOf } from '../../src/levels/guess/words.js';
import { reportOn } from '../../src/levels/report.js';
import { sceneOfMap } from '../../src/levels/scene-of-map.js';
import {
  ALL,
  box,
  boxes,
  cellOf,
  COLUMNS,
  enemies,
  HERO,
  HILLS,
  level,
  painted,
  ring,
  ROOM,
  ROWS,
  solids,
} from '../support/painted.js';
import { player, RIGHT, run } from '../support/play.js';
import { objects, props, sceneOf, tileset } from '../support/tiled.js';

test.each([
  ['playerstart', 'player'],
  ['player_trigger', 'other'],
  ['enemy_door', 'door'],
  ['EnemySpawnPoint2', 'enemy'],
  ['ORANGE_SLIME', 'enemy'],
  ['Flies', 'enemy'],
  ['enemy walls', 'other'],
  ['Wall shadows', 'back'],
  ['no-collision', 'back'],
  ['Above Player', 'front'],
  ['One Way Platforms', 'oneWay'],
  ['movingplatform', 'moving'],
  ['Lava floor', 'hazard'],
  ['room_collisions', 'collision'],
  ['Colisões', 'collision'],
  ['Tile Layer 1', undefined],
  ['Camada de Blocos 1', undefined],
  ['Kolizje', 'collision'],
  ['obstaclesSalle1', 'collision'],
  ['calque_plateformes', 'platform'],
  ['Pas_solide', 'back'],
  ['NonWalkable', 'collision'],
  ['backgound', 'back'],
  ['墙', 'wall'],
  ['충돌', 'collision'],
])('the name %s means %s', (name, sense) => expect(meaningOf(name).sense).toBe(sense));

describe('solids and view', () => {
  test.each([
    [
      'plain shapes under the names of things',
      [boxes('Ground', HILLS), boxes('Pipes', [[6, 10, 1, 2]])],
      ['Ground', 'Pipes'],
      'side',
    ],
    [
      'thin platforms beside terrain',
      [painted('Terrain', HILLS), painted('Platforms', [[4, 9, 5]])],
      ['Terrain', 'Platforms, one-way'],
      'side',
    ],
    ['platforms alone are firm', [painted('Platforms', HILLS)], ['Platforms'], 'side'],
    ['ground under walls is floor', [painted('Ground', ALL), painted('Walls', ROOM)], ['Walls'], 'above'],
    [
      'so is ground that things lie on',
      [
        painted('Ground', [[2, 6, 26, 8]]),
        boxes('Enemies', [
          [5, 8],
          [9, 10],
          [20, 11],
        ]),
      ],
      [],
      'above',
    ],
    [
      'art that a collision layer outlines',
      [painted('Ground', HILLS), boxes('Collision', HILLS)],
      ['Collision'],
      'side',
    ],
    [
      'one solid object does not outweigh the walls',
      [
        painted('floor', ALL),
        painted('Walls', ROOM),
        boxes('a', [[3, 3]], { properties: props({ solid: true }) }),
      ],
      ['Walls', 'a'],
      'above',
    ],
    ['objects named blocker', [painted('a', ALL), boxes('b', ROOM, { name: 'blocker' })], ['b'], 'above'],
    ['bricks on a floor', [painted('floor', ALL), painted('Bricks', ROOM)], ['Bricks'], 'above'],
    [
      'no names, but the form of ground',
      [
        painted('a', ALL),
        painted('b', HILLS),
        painted('c', [
          [3, 11, 2],
          [21, 8],
        ]),
      ],
      ['b'],
      'side',
    ],
    ['no names, but the form of walls', [painted('a', ALL), painted('b', ROOM)], ['b'], 'above'],
    [
      'a foreground beside walls',
      [painted('background', ALL), painted('Walls', ROOM), painted('foreground', [[4, 2, 4, 4]])],
      ['Walls'],
      'above',
    ],
    [
      'one parallax layer over a city',
      [painted('street', ALL), painted('walls', ROOM), painted('haze', ALL, { parallaxx: 1.2 })],
      ['walls'],
      'above',
    ],
    [
      'a cave in which things stand',
      [
        painted('walls', ROOM),
        objects(
          'a',
          [2, 5, 14, 17, 25].map((x) => box([x, 12], { class: 'enemy' })),
        ),
      ],
      ['walls'],
      'side',
    ],
  ])('%s', async (_, layers, expected, view) => {
    const scene = await level(layers);
    expect([solids(scene), explain(scene).view]).toEqual([expected, view]);
  });

  test.each([
    { solid: 'yes' },
    { blocked: '' },
    { isWall: true },
    { walkable: false },
    { collided: true },
    { estSolide: true },
    { not_walkable: true },
  ])('a tile with %j', async (values) => {
    const tilesets = [tileset([{ id: 0, properties: props(values) }])];
    expect(reportOn(await level([painted('a', [...ALL, [3, 3, 4]])], { tilesets })).solidCells).toBe(4);
  });

  test('a room in a corner of a larger map has walls, and the start is inside them', async () => {
    const scene = await level([painted('a', [...ring(0, 0, 9, 10), [4, 1, 1, 5]])]);
    expect([solids(scene), explain(scene).view]).toEqual([['a'], 'above']);
    const [column, row] = cellOf(scene.bodies[0]);
    expect(column < 8 && row < 9).toBe(true);
  });

  test('where floor and walls share a layer, its rim is solid', async () => {
    const hall = painted('a', [
      [3, 5, 20, 7],
      [4, 6, 18, 5, 2],
    ]);
    const scene = await level([
      hall,
      painted('b', [
        [6, 8],
        [9, 7],
        [12, 9],
        [17, 8],
      ]),
    ]);
    expect([reportOn(scene).solidCells, explain(scene).view]).toEqual([20 * 7 - 18 * 5, 'above']);
  });

  test('where sky and ground share a layer, all but the sky is solid', async () => {
    const scene = await level([painted('World', [...ALL, ...HILLS])]);
    expect([reportOn(scene).solidCells, explain(scene).view]).toEqual([60 + 4 + 5, 'side']);
  });

  test('ledges make a closed room a side view', async () => {
    const ledges = [
      [4, 10, 3],
      [10, 8, 3],
      [16, 5, 3],
      [22, 3, 3],
    ];
    const layers = (blocks) => [
      painted('Background', ALL),
      painted('Walls', [...ring(0, 0, COLUMNS, ROWS), ...blocks]),
    ];
    expect(explain(await level(layers(ledges))).view).toBe('side');
    expect(explain(await level(layers(ledges.map(([x, y]) => [x, y, 1, 2])))).view).toBe('above');
  });

  test('stepping stones near the top of an empty map are a side view', async () => {
    const stones = [0, 3, 6, 9, 12, 15, 18, 21, 24, 27].map((x, at) => [x, 2 + (at % 2), 2]);
    expect(explain(await level([painted('Background', ALL), painted('Walls', stones)])).view).toBe('side');
  });

  test('the one layer on a whole floor is in the way', async () => {
    const rocks = painted('b', [
      [3, 2, 2, 2],
      [20, 3, 2, 2],
      [8, 9, 2, 2],
      [24, 10, 2, 2],
    ]);
    expect(solids(await level([painted('Floor', ALL), rocks]))).toEqual(['b']);
  });

  test('a very large map is judged where it has something to judge', async () => {
    const [width, height] = [1100, 256];
    const data = new Array(width * height).fill(0);
    for (let row = 250; row < height; row++) data.fill(1, row * width + 800, (row + 1) * width);
    const scene = await sceneOf([{ type: 'tilelayer', name: 'a', width, height, data }], { width, height });
    expect([explain(scene).view, cellOf(scene.bodies[0])]).toEqual(['side', [800, 249]]);
  });

  test('what has another name among the walls is no wall', async () => {
    const list = [...ROOM.map((block) => box(block, { name: 'wall' })), box([4, 4], { name: 'umbrella' })];
    expect(reportOn(await level([objects('Obstacles', list)])).solidObjects).toBe(ROOM.length);
  });
});

describe('characters', () => {
  const room = (...layers) => level([painted('floor', ALL), painted('walls', ROOM), ...layers]);
  test.each([
    [{ name: 'player_trigger', class: 'trigger' }, { name: 'start' }],
    [{ name: 'potion', class: 'spawn' }, { name: 'otter-spawn' }],
    [{ name: 'player camp' }, { name: 'hero' }],
    [{ name: 'player' }, { class: 'player' }],
  ])('%j loses the start to %j', async (loser, winner) => {
    const scene = await room(objects('a', [box([3, 3], loser), box([15, 7], winner)]));
    expect(cellOf(scene.bodies[0])).toEqual([15, 7]);
  });

  test('a layer marks what is in it', async () => {
    const scene = await room(
      boxes('meteor spawns', [[2, 2]]),
      boxes('Begin', [[15, 7]]),
      boxes('Monsters', [
        [5, 5],
        [6, 6],
      ]),
    );
    expect(scene.bodies.map(cellOf)).toEqual([
      [15, 7],
      [5, 5],
      [6, 6],
    ]);
  });

  test('objects are numbered in the file’s order, whether or not they are guessed to be bodies', async () => {
    const names = ['zombie', 'enemy_door', 'enemy 2'];
    const list = [
      ...names.map((name, at) => box([3 + at, 3], { name })),
      box([8, 3], { name: 'crate', properties: props({ bodyType: 'dynamic' }) }),
    ];
    const { bodies } = await room(objects('a', list));
    expect(bodies.slice(1).map(({ id, name }) => [id, name])).toEqual([
      [2, 'zombie'],
      [4, 'enemy 2'],
      [5, 'crate'],
    ]);
  });

  test('with no mark, the start is on the painted floor and not in the larger void', async () => {
    const scene = await level([painted('floor', [[1, 1, 7, 7, 2]]), painted('walls', ring(0, 0, 9, 9))]);
    expect(cellOf(scene.bodies[0])).toEqual([4, 4]);
  });

  test('from the side it is on the first safe ground', async () => {
    const scene = await level([painted('ground', HILLS), painted('spikes', [[0, 11, 4, 1, 2]])]);
    expect(cellOf(scene.bodies[0])).toEqual([4, 11]);
  });

  test('a tall player is larger, still fits its own width, and jumps twice its height', async () => {
    const scene = await level([
      painted('ground', HILLS),
      objects('a', [box([2, 9, 1, 3], { name: 'player' })]),
    ]);
    expect(scene.player.radius).toBeGreaterThan(22);
    expect(scene.player.radius).toBeLessThan(32);
    expect(scene.player.jumpHeight).toBe(6 * 64);
  });

  test.each([
    [3, false],
    [4, true],
    [8, false],
  ])('before a wall of %i cells, the jump is raised: %s', async (height, isRaised) => {
    const scene = await level([
      painted('ground', [
        [0, 12, 30, 2],
        [5, 12 - height, 1, height],
      ]),
      objects('a', [HERO]),
    ]);
    expect(scene.player.jumpHeight > 210).toBe(isRaised);
    const sim = new Simulation(scene);
    run(sim, 60, { move: RIGHT });
    run(sim, 90, { move: RIGHT, jump: true });
    expect(player(sim).x > 6 * 64).toBe(height < 8);
  });
});

test('a collision layer is hidden only under art, and a sparse foreground goes in front', async () => {
  const shows = async (...layers) =>
    guessAbout((await level(layers)).map).layers.map(({ show }) => show.value);
  const collisions = painted('Collisions', HILLS);
  expect(await shows(painted('plain floor', ALL), collisions)).toEqual(['shown', 'shown']);
  expect(await shows(painted('art', [...ALL, ...HILLS]), collisions, painted('Above', [[3, 3, 4]]))).toEqual([
    'shown',
    'hidden',
    'front',
  ]);
  expect(await shows(collisions, painted('Foreground', [[0, 0, 30, 10]]))).toEqual(['shown', 'shown']);
});

describe('proposed acts', () => {
  const proposed = async (list, ...layers) => {
    const { map } = await level([painted('ground', HILLS), objects('a', [HERO, ...list]), ...layers]);
    return Object.fromEntries(proposeActs(map).reasons.map(({ name, acts }) => [name, acts]));
  };
  const at = (column, name) => box([column, 11], { class: name });

  test('from classes and layers', async () => {
    const list = [
      at(5, 'GoldCoin'),
      at(6, 'SavePoint'),
      at(7, 'trampoline'),
      at(8, 'climbable'),
      at(28, 'flag'),
      at(9, 'potion shop'),
    ];
    expect(await proposed(list, painted('Lava', [[17, 11, 2, 1, 2]]))).toEqual({
      GoldCoin: 'pickup',
      SavePoint: 'checkpoint',
      trampoline: 'spring',
      climbable: 'ladder',
      flag: 'goal',
      Lava: 'hazard',
    });
  });

  test('from the property of some tiles among the ground', async () => {
    const tilesets = [tileset([{ id: 1, properties: props({ isLethal: true }) }])];
    const { map } = await level([painted('ground', [...HILLS, [17, 12, 2, 1, 2]])], { tilesets });
    const { scene, warnings } = sceneOfMap(map, 'level', proposeActs(map).choices);
    expect(scene.bodies.slice(1)).toMatchObject([{ acts: 'hazard', x: 18 * 64, y: 12.5 * 64 }]);
    expect(warnings).toEqual([]);
  });

  test.each([
    ['the one door is the way out', [at(28, 'door')], { door: 'goal' }],
    ['several lead elsewhere', [at(9, 'door'), at(28, 'door')], {}],
    ['a door at the start is the way in', [at(3, 'door')], {}],
    ['no hazard lies on the start', [at(2, 'spike')], {}],
    [
      'a door is locked if its key can be reached',
      [at(5, 'key'), box([8, 0, 1, 12], { class: 'gate' })],
      { key: 'key', gate: 'door' },
    ],
    [
      'and not if the key is behind it',
      [at(10, 'key'), box([8, 0, 1, 12], { class: 'gate' })],
      { key: 'key' },
    ],
  ])('%s', async (_, list, expected) => expect(await proposed(list)).toEqual(expected));

  test('none applies unless it is chosen', async () => {
    const { map, bodies } = await level([painted('ground', HILLS), objects('a', [HERO, at(5, 'coin')])]);
    expect(bodies).toHaveLength(1);
    expect(sceneOfMap(map, 'level', proposeActs(map).choices).scene.bodies[1]).toMatchObject({
      acts: 'pickup',
    });
  });
});

describe('choices', () => {
  const tilesets = [tileset([{ id: 1, properties: props({ collides: false }) }])];
  const layers = [
    painted('ground', HILLS),
    painted('mist', [[1, 10, 3, 2, 2]]),
    objects('a', [HERO, box([9, 11], { name: 'slime' })]),
  ];

  test('a switch beats collides = false, and the player is placed anew', async () => {
    const before = await level(layers, { tilesets });
    const { scene } = sceneOfMap(before.map, 'level', { layers: { mist: { solid: 'solid' } } });
    expect(reportOn(scene).solidCells - reportOn(before).solidCells).toBe(6);
    const [column, row] = cellOf(scene.bodies[0]);
    expect(column >= 1 && column <= 3 && row >= 10).toBe(false);
  });

  test('each is honoured and explained, and taking them back gives the first scene', async () => {
    const before = await level(layers, { tilesets });
    const choices = {
      view: 'above',
      start: { x: 500, y: 100 },
      layers: { ground: { solid: 'one-way', show: 'front' } },
      classes: { slime: 'none' },
    };
    const { scene } = sceneOfMap(before.map, 'level', choices);
    expect(explain(scene)).toMatchObject({
      view: 'above',
      start: choices.start,
      reasons: { view: 'your choice', start: 'your choice' },
    });
    expect([solids(scene), scene.map.layers[0].show]).toEqual([['ground, one-way'], 'front']);
    expect([enemies(before).length, enemies(scene).length]).toEqual([1, 0]);
    expect(sceneOfMap(scene.map, 'level').scene).toEqual(before);
  });

  test('one that no longer applies is a warning', async () => {
    const { map } = await level(layers);
    const choices = {
      start: { x: -50, y: 0 },
      layers: { gone: { solid: 'solid' } },
      classes: { lost: 'pickup' },
    };
    expect(sceneOfMap(map, 'level', choices).warnings.join()).toMatch(/"gone".*"lost".*start/);
  });
});
