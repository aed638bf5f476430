// What a map's area costs: load time and memory against plain planck, and a tick against a small map.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';
import { Box, World } from 'planck';
import type { Simulation } from '../src/index.js';
import { createRandom } from '../src/math/random.js';
import { loadSubject } from './load-subject.js';
import { percentile } from './measure.js';

const subject = await loadSubject();

const [LARGE, SMALL, TILE] = [1024, 64, 64];
const LOADS = 3;
const [WARM_TICKS, TICKS] = [300, 1800];
/** The small map is the large one's middle, starting at this column and row. */
const CORNER = (LARGE - SMALL) / 2;

type Load = { ms: number; heap: number; resident: number };

const random = createRandom(1);
const solid = Uint8Array.from({ length: LARGE * LARGE }, () => Number(random() < 0.15));
const isSolid = (column: number, row: number): number => solid[row * LARGE + column];

/** A player, 50 enemies and 50 crates, on free cells within 20 of the middle. */
function castOf(shift: number): string {
  const [pick, taken] = [createRandom(2), new Set<number>()];
  const cast: string[] = [];
  while (cast.length <= 100) {
    const spread = cast.length ? 40 : 4;
    const [column, row] = [0, 0].map(() => Math.floor(LARGE / 2 + (pick() - 0.5) * spread));
    if (isSolid(column, row) || taken.has(row * LARGE + column)) continue;
    taken.add(row * LARGE + column);
    const place = `x="${(column - shift) * TILE + 12}" y="${(row - shift) * TILE + 12}" width="40" height="40"`;
    cast.push(
      cast.length > 50
        ? `<object ${place}><properties><property name="bodyType" value="dynamic"/></properties></object>`
        : `<object ${place} type="${cast.length ? 'enemy' : 'player'}"/>`,
    );
  }
  return cast.join('');
}

function tmxOf(size: number): Uint8Array {
  const shift = size === LARGE ? 0 : CORNER;
  const gids = new Uint32Array(size * size).map((_, at) =>
    isSolid(shift + (at % size), shift + Math.floor(at / size)),
  );
  return Buffer.from(`<map orientation="orthogonal" width="${size}" height="${size}" tilewidth="${TILE}" tileheight="${TILE}">
    <tileset firstgid="1" tilewidth="${TILE}" tileheight="${TILE}" tilecount="1" columns="1"><image source="wall.png"/></tileset>
    <layer name="walls"><data encoding="base64" compression="zlib">${deflateSync(gids).toString('base64')}</data></layer>
    <objectgroup>${castOf(shift)}</objectgroup></map>`);
}

async function simulate(tmx: Uint8Array): Promise<Simulation> {
  const { scene } = await subject.loadLevel('map.tmx', async (path) =>
    path === 'map.tmx' ? tmx : new Uint8Array(),
  );
  return new subject.Simulation({ ...scene, peaceful: true });
}

function bodyPerTile(): World {
  const world = new World();
  solid.forEach((cell, at) => {
    if (!cell) return;
    const position = { x: 2 * (at % LARGE), y: 2 * Math.floor(at / LARGE) };
    world.createBody({ position }).createFixture(new Box(1, 1));
  });
  return world;
}

/** The player walks a square and so keeps the flow field busy. */
function tick(sim: Simulation): number {
  const side = Math.floor(sim.tick / 60) % 4;
  const start = performance.now();
  sim.step({ move: { x: [1, 0, -1, 0][side], y: [0, 1, 0, -1][side] } });
  return performance.now() - start;
}

function memory(): Omit<Load, 'ms'> {
  // Buffers are given back only after a second collection.
  for (let round = 0; round < 2; round++) globalThis.gc?.();
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  return { heap: (heapUsed + arrayBuffers) / 1e6, resident: rss / 1e6 };
}

/** Runs in a process of its own, so that the code is as cold as it is for a user. */
async function measureLoad(kind: string): Promise<Load> {
  const tmx = tmxOf(LARGE);
  const before = memory();
  const start = performance.now();
  const world = kind === 'planck' ? bodyPerTile() : await simulate(tmx);
  const ms = performance.now() - start;
  // Routes and colliders are made during play, and count as well.
  if (world instanceof subject.Simulation) while (world.tick < WARM_TICKS) tick(world);
  const after = memory();
  Object.assign(globalThis, { world });
  return { ms, heap: after.heap - before.heap, resident: after.resident - before.resident };
}

const median = (values: number[]): number => percentile(values, 0.5);

const rows: object[] = [];

function row(measure: string, ours: number, other: number, against: string): void {
  const round = (value: number): number => Number(value.toPrecision(3));
  rows.push({ measure, Flingbox: round(ours), other: round(other), against, ratio: round(ours / other) });
}

function compareLoads(): void {
  const loadIn = (kind: string): Load => {
    const options = [...process.execArgv, '--expose-gc', fileURLToPath(import.meta.url), kind];
    return JSON.parse(execFileSync(process.execPath, options, { encoding: 'utf8' })) as Load;
  };
  const rounds = Array.from({ length: LOADS }, () => [loadIn('planck'), loadIn('flingbox')]);
  for (const [name, key] of [
    ['load, ms', 'ms'],
    ['heap and buffers, MB', 'heap'],
    ['resident growth, MB', 'resident'],
  ] as const)
    row(
      name,
      median(rounds.map(([, ours]) => ours[key])),
      median(rounds.map(([plain]) => plain[key])),
      'a body per tile',
    );
}

async function compareTicks(): Promise<void> {
  const sims = [await simulate(tmxOf(LARGE)), await simulate(tmxOf(SMALL))];
  // Taking turns gives both the same share of whatever else the computer is doing.
  const times = Array.from({ length: WARM_TICKS + TICKS }, () => sims.map(tick)).slice(WARM_TICKS);
  const [large, small] = sims.map((_, at) => times.map((pair) => pair[at]));
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
  row('median tick, ms', median(large), median(small), '64 x 64');
  row('mean tick, ms', mean(large), mean(small), '64 x 64');
  row('99th percentile, ms', percentile(large, 0.99), percentile(small, 0.99), '64 x 64');
}

if (process.argv[2]) console.log(JSON.stringify(await measureLoad(process.argv[2])));
else {
  compareLoads();
  await compareTicks();
  console.log(JSON.stringify(rows));
}
