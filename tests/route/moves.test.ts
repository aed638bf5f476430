// Each level is won with a move. Where that is cheap to show, it is not won without.
import { describe, expect, test } from 'vitest';
import { findRoute } from '../../src/index.js';
import { ofType } from '../support/play.js';
import { drawn, drawnFromSide, notWon, won } from '../support/routes.js';

const tall = (count, row) => Array(count).fill(row);
/** A step of 320 px, where a jump is 210. */
const STEP = ['...', '..X', ...tall(4, '..#'), 'P.#', '###'];
/** A pit of so many tiles. A jump clears 4.5. */
const pit = (tiles) => [
  ...tall(4, '.'.repeat(tiles + 2)),
  `P${'.'.repeat(tiles)}X`,
  `#${'.'.repeat(tiles)}#`,
];
const zone = (acts, data, more) => ({
  type: 'static',
  shape: { type: 'box', width: 64, height: 64 },
  acts,
  data,
  ...more,
});

describe('the moves that the settings give', () => {
  test.each([
    ['an air jump for height', STEP, { airJumps: 1 }],
    ['an air jump for length', pit(7), { airJumps: 1 }],
    ['a dash', pit(6), { dash: {} }],
    [
      'a slow fall',
      [...pit(8).slice(0, 4), 'P.........', '#.........', '.........X', '.........#'],
      { maxFall: 100 },
    ],
    ['wall jumps up a shaft', ['...X', ...tall(11, '#..#'), '#P.#', '####'], { wallJump: true }],
    [
      'wall jumps up one wall',
      ['.......X', ...tall(9, '.......#'), '.....P.#', '########'],
      { wallJump: true, wallSlide: 100 },
    ],
  ])('%s', (_, rows, player) => {
    won(drawnFromSide(rows, {}, { player }));
    notWon(drawnFromSide(rows));
  });

  test('three air jumps and a dash in one flight', () => {
    won(drawnFromSide(pit(17), {}, { player: { airJumps: 3, dash: {} } }));
  });

  test('a dash through a tunnel over spikes', () => {
    const spikes = zone('hazard', {}, { sensor: true, shape: { type: 'box', width: 64, height: 60 } });
    const rows = ['########', 'P......X', '##vvvv##', '########'];
    won(drawnFromSide(rows, { v: spikes }, { player: { dash: { distance: 260 } } }));
  });

  test("the player's own settings count, and so do those that a rule gives it", () => {
    won(drawnFromSide(STEP, { P: { kind: 'player', settings: { airJumps: 1 } } }));
    won(
      drawnFromSide(['P..X', '####'], { P: { kind: 'player', settings: { speed: 30, radius: 5, hp: 3 } } }),
    );
    const boots = {
      name: 'boots',
      after: (world) => void (world.find('player')[0].x < 40 && world.configure(2, { airJumps: 1 })),
    };
    won(drawnFromSide(['.....', '....X', ...tall(4, '....#'), '...P#', '#####']), { rules: [boots] });
  });

  test('it bounces off an enemy that it could have shot', () => {
    const floating = { kind: 'enemy', gravityScale: 0, settings: { behaviour: 'still' } };
    const rows = [...tall(3, '........'), 'P......X', '#...E..#'];
    const { events } = won(drawnFromSide(rows, { E: floating }, { player: { stomp: true } }));
    expect(ofType(events, 'shot')).toEqual([]);
  });

  test('it takes a run-up', () => {
    const rows = [...tall(4, '..........'), '....P....X', '#####....#'];
    won(drawnFromSide(rows, {}, { player: { acceleration: 150, airControl: 0 } }));
  });

  test('it walks on ice, round a corner', () => {
    won(drawn(['P....', '####.', 'X....'], { player: { acceleration: 60 } }));
  });

  test('a tall player goes over what it cannot go under, and has to touch a point with its body', () => {
    const rows = ['......', '......', '......', '..##..', 'P....X', '######'];
    const scene = drawnFromSide(rows, { P: { kind: 'player', y: 270 } }, { player: { height: 100 } });
    expect(ofType(won(scene).events, 'jumped')).not.toEqual([]);
    expect(findRoute(scene, { to: { x: 32, y: 225 } }).recording.ticks).toBe(0);
    expect(findRoute(scene, { to: { x: 72, y: 270 } }).recording.ticks).toBeGreaterThan(3);
  });

  test.each([5, 20, 3000])('it crosses an empty room at %d px/s', (speed) => {
    won(drawn(['P....', '.....', '....X'], { player: { speed } }));
    won(drawnFromSide(['P...X', '#####'], {}, { player: { speed } }));
  });

  test('a dash lengthens a hop over trees', () => {
    won(drawn(['P.TTTT.X'], { player: { dash: {} } }));
    notWon(drawn(['P.TTTT.X']));
  });
});

describe('stock rules that are left out', () => {
  test('with no jump it takes the ladder', () => {
    const { events } = won(drawnFromSide(['....X', 'H####', 'H..P#', '#####'], {}, { without: ['jump'] }));
    expect(ofType(events, 'jumped')).toEqual([]);
  });

  test('with no gun it presses no trigger, and with no return from a fall it still comes to an end', () => {
    const rows = ['PB.X', '####'];
    const { result } = won(
      drawnFromSide(['....', '....', ...rows], { B: zone('breakable') }, { without: ['gun'] }),
    );
    expect(JSON.stringify(result.recording)).not.toContain('fire');
    notWon(drawnFromSide(pit(6), {}, { without: ['fall'] }));
  });
});

describe('acts', () => {
  const crate = { shape: { type: 'box', width: 44, height: 44 }, density: 0.5 };

  test('it goes back for a switch that latches', () => {
    const S = zone('switch', { latch: true });
    won(drawnFromSide(['S.......#.', '##......#.', '##....P.DX', '##########'], { S }));
    won(drawn(['S#....#.', '.#..P.DX', '......#.'], {}, { S }));
  });

  test('it pushes a crate on to a switch that does not', () => {
    const legend = { S: zone('switch'), B: crate };
    won(drawnFromSide(['........#.', '........#.', '.S.B.P..DX', '##########'], legend));
    won(drawn(['.......#.', '.S.....#.', '...B.P.DX', '.......#.'], {}, legend));
  });

  test('it dives under a wall, and jumps out on the far side', () => {
    const rows = ['...#...', '...#..X', 'P..#..#', '#~~#~~#', '#~~#~~#', '#~~~~~#', '#######'];
    won(drawnFromSide(rows, { '~': zone('water') }));
  });

  test('it runs against a belt, and is thrown by one', () => {
    won(drawnFromSide(['######', 'P....X', '#<<<<#'], { '<': zone('conveyor', { speed: -220 }) }));
    const rows = [...tall(4, '...........'), 'P.........X', '#>>>......#'];
    won(drawnFromSide(rows, { '>': zone('conveyor', { speed: 240 }) }));
  });

  test('it shoots a bomb from afar, to open a wall', () => {
    const legend = {
      B: zone('breakable', { strength: 2000 }, { type: 'dynamic', density: 20 }),
      b: zone('bomb', { radius: 300 }),
    };
    const { custom } = won(drawnFromSide(['##########', 'P......bBX', '##########'], legend));
    expect(custom).toContain('bomb');
  });
});

describe("a game's own moves", () => {
  const hero = (world) => world.find('player')[0];
  const throwUp = (world, speed) => world.setVelocity(hero(world).id, { x: hero(world).vx, y: -speed });
  const jumps = (most) => ({
    name: 'jumps',
    start: () => ({ used: 0, held: false }),
    before(world, state, { jump = false }) {
      if (hero(world).grounded) state.used = 0;
      else if (jump && !state.held && state.used < most) {
        state.used++;
        throwUp(world, 870);
      }
      state.held = jump;
    },
  });
  const when = (isOn, act) => ({
    name: 'move',
    before: (world, _, input) => void (isOn(input, hero(world)) && act(world, input)),
  });

  test('a double jump, and a triple one', () => {
    won(drawnFromSide(STEP), { rules: [jumps(1)] });
    won(drawnFromSide(pit(7)), { rules: [jumps(1)] });
    won(drawnFromSide(['...', '..X', ...tall(8, '..#'), 'P.#', '###']), { rules: [jumps(2)] });
  });

  test('a glide while the jump key is held', () => {
    const glide = when(
      ({ jump }, { vy }) => jump && vy > 60,
      (world) => throwUp(world, -60),
    );
    won(drawnFromSide(pit(12)), { rules: [glide] });
  });

  test('a jetpack', () => {
    const jetpack = when(
      ({ actions }) => actions?.fly,
      (world) => throwUp(world, 200),
    );
    won(drawnFromSide(['...', '..X', ...tall(9, '..#'), 'P.#', '###']), {
      rules: [jetpack],
      actions: ['fly'],
    });
  });

  test('a sprint', () => {
    const sprint = {
      name: 'sprint',
      before: (world, _, { actions }) => world.configure(hero(world).id, { speed: actions?.run ? 480 : 240 }),
    };
    won(drawnFromSide(pit(7)), { rules: [sprint], actions: ['run'] });
  });

  test('a blink along the move keys, through a wall', () => {
    const blink = when(
      ({ actions, move }) => actions?.blink && move,
      (world, { move }) => world.place(hero(world).id, { x: hero(world).x + 128 * move.x, y: hero(world).y }),
    );
    for (const draw of [drawn, drawnFromSide])
      won(draw(['P.#.X', '#####']), { rules: [blink], actions: ['blink'] });
  });

  test('a lever that has to be held for 3 s', () => {
    const lever = {
      name: 'lever',
      start: () => ({ held: 0 }),
      before(world, state, { actions }) {
        state.held = actions?.use && hero(world).x < 64 ? state.held + 1 : 0;
        if (state.held === 180) world.find('gate').forEach(({ id }) => world.remove(id));
      },
    };
    won(drawn(['..P.GX']), { rules: [lever], actions: ['use'] });
  });

  test('a combination that it is given', () => {
    const code = ['a', 'b', 'b', 'a'];
    const spell = {
      name: 'spell',
      start: () => ({ at: 0 }),
      before(world, state, { actions }) {
        state.at = actions?.[code[state.at]] ? state.at + 1 : 0;
        if (state.at === code.length && hero(world).vy) throwUp(world, 900);
      },
    };
    const moves = [code.map((name) => ({ actions: { [name]: true } }))];
    won(drawnFromSide(STEP), { rules: [spell], moves });
  });

  test('bad moves are refused by their place', () => {
    const scene = drawn(['P.X']);
    expect(() => findRoute(scene, { moves: [{ jump: true }] })).toThrow(/moves\[0\]/);
    expect(() => findRoute(scene, { moves: [[{}, { jmup: true }]] })).toThrow(/moves\[0\]\[1\]\.jmup/);
    expect(() => findRoute(scene, { moves: [[{ move: { x: NaN, y: 0 } }]] })).toThrow(/move\.x/);
  });
});
