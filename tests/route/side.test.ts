import { describe, expect, test } from 'vitest';
import { ofType, sceneWith, slab } from '../support/play.js';
import { drawnFromSide, notWon, won } from '../support/routes.js';

const [RADIUS, SPEED, GRAVITY, JUMP] = [22, 240, 1800, 210];
const STEEPEST = (55 * Math.PI) / 180;
/** A round player gets a footing on a corner that is this far beside its centre, and this far above its lowest point. */
const CORNER = { x: RADIUS * Math.sin(STEEPEST), y: RADIUS * (1 - Math.cos(STEEPEST)) };

/** The player is on a floor at y = 400 that ends at x = 64, and the goal is on another one. */
function twoFloors(gap, rise, player = {}) {
  const far = 64 + gap + 32;
  return sceneWith(
    [
      { kind: 'player', x: 30, y: 400 - RADIUS },
      slab(32, 420, 64, 40),
      slab(far, 420 - rise / 2, 64, 40 + rise),
      slab(far + 27, 390 - rise, 10, 20, { acts: 'goal', sensor: true }),
    ],
    { gravity: GRAVITY, player, bounds: { x: 0, y: 0, width: far + 32, height: 440 } },
  );
}

describe("the jump's height", () => {
  test.each([JUMP, 100])('a jump of %d px gets up a step as high', (jumpHeight) => {
    won(twoFloors(0, jumpHeight, { jumpHeight }));
  });

  test('but not one that is higher than its centre gets', () => {
    const { nearest, reached, cellSize } = notWon(twoFloors(0, JUMP + RADIUS + 1));
    // At best it is beside the step, at the top of its jump. The goal starts 54 px in.
    expect(nearest.distance).toBeCloseTo(54, -1);
    const top = Math.min(...reached.map(({ y }) => y));
    expect(Math.abs(top - (400 - RADIUS - JUMP))).toBeLessThanOrEqual(cellSize / 2);
  });
});

describe("the jump's length", () => {
  const flight = 2 * Math.sqrt((2 * JUMP) / GRAVITY);
  const grace = 0.1;

  test('clears a gap that needs the whole flight, and the grace after the ledge too', () => {
    won(twoFloors(SPEED * (flight + grace) + CORNER.x, 0));
  });

  test('but not one that is a body wider', () => {
    notWon(twoFloors(SPEED * (flight + grace) + 2 * RADIUS, 0));
  });
});

test('it fetches a key that lies the other way', () => {
  const { custom } = won(drawnFromSide(['K.........#..', '##........#..', '##......P.D.X', '####..#######']));
  expect(custom).toEqual(['key', 'door', 'goal']);
});

test('it climbs a ladder', () => {
  const rows = ['...X', '.H##', '.H##', '.H##', '.H##', '.H##', 'PH##', '####'];
  won(drawnFromSide(rows));
});

test('it takes a spring', () => {
  const rows = ['.....', '....X', '...##', '...##', '...##', '...##', '...##', 'P.Z##', '#####'];
  expect(won(drawnFromSide(rows)).custom).toContain('spring');
});

const lift = (to, pause) => ({
  type: 'kinematic',
  shape: { type: 'box', width: 128, height: 20 },
  path: { points: [to], speed: 160, pause },
});

test('it waits for a lift to come over a pit, and rides it', () => {
  const rows = ['...............', 'P.............X', '##.........L.##'];
  const { events, simulation } = won(drawnFromSide(rows, { L: lift({ x: 224, y: 160 }, 2) }));
  expect(ofType(events, 'fell')).toEqual([]);
  // It takes 3.2 s to come, and stays for 2.
  expect(simulation.tick).toBeGreaterThan(5.2 * 60);
});

test('it waits for a lift to come down', () => {
  const rows = ['.....X', '..L.##', ...Array(7).fill('....##'), 'P...##', '######'];
  won(drawnFromSide(rows, { L: lift({ x: 160, y: 560 }, 1) }));
});

test('it goes up through one-way platforms, and down through them', () => {
  won(drawnFromSide(['..#..', '..#..', '.....', '==#==', '..#..', '==#==', 'P.#.X', '#####']));
});

test('it jumps over spikes, and gets past an enemy in a tunnel', () => {
  const { events } = won(
    drawnFromSide(['......####..', '......####..', '......####..', 'P..^....E..X', '############']),
  );
  expect(ofType(events, 'died').map(({ kind }) => kind)).toEqual(['enemy']);
});

test('it steers in the air, out from under a ledge and back on to it', () => {
  won(drawnFromSide(['....', 'X...', '##..', '....', 'P...', '##..']));
});

test('it pushes a crate to a wall that is too high without it', () => {
  const crate = { shape: { type: 'box', width: 64, height: 64 }, density: 0.5 };
  won(
    drawnFromSide(['.........X', '........##', '........##', '........##', 'PB......##', '##########'], {
      B: crate,
    }),
  );
});
