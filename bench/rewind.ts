import Rapier from '@dimforge/rapier2d-compat';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Input, Simulation } from '../src/index.js';
import { loadSubject } from './load-subject.js';
import { percentile, type Row, rowsOf } from './measure.js';
import { type Engine, metres, PIECES, rapier, simulation } from './pile-engines.js';

const [FALLING, MEASURED] = [120, 180];
const [MOVING, STILL, ROLLED_BACK, KEPT_SAVES] = [30, 5000, 8, 600];
const [WARM_UP, ROUNDS] = [400, 400];
const SCENES = ['arena.json', 'yard.json', 'machines.json', 'platformer.tmx'];

type Times = Record<string, number[]>;

function timed<T>(times: Times, name: string, work: () => T): T {
  const started = performance.now();
  const result = work();
  (times[name] ??= []).push(performance.now() - started);
  return result;
}

/** CPU time, for work so long that a busy machine would often interrupt it. */
function cpuTimed(times: Times, name: string, work: () => void): void {
  const started = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(started);
  (times[name] ??= []).push((user + system) / 1000);
}

/** Each round saves, steps, goes back to the save and steps again, so the pile goes on settling. */
function pileRows(name: string, engine: Engine): Row[] {
  const times: Times = { tick: [] };
  let bytes = 0;
  for (let tick = 0; tick < FALLING; tick++) engine.step();
  for (let round = 0; round < MEASURED; round++) {
    const saved = timed(times, 'save', () => engine.save());
    timed(times, 'tick', () => engine.step());
    timed(times, 'restore', () => saved.restore());
    if (name === 'Flingbox') engine.step();
    bytes = Math.max(bytes, saved.bytes);
  }
  const perBody = (size: number): number => Math.round(size / PIECES.length);
  const stored = engine.save().toBytes().length;
  return rowsOf(`${name}, on the pile`, times, {
    save: `${perBody(bytes)} bytes a body, ${perBody(stored)} stored`,
  });
}

/** Plays 8 plain ticks, goes back, and plays them again with a save after each. Then it times each part of a tick alone. */
function playRound(sim: Simulation, inputAt: (tick: number) => Input, times: Times): void {
  const start = sim.save();
  cpuTimed(times, '8 ticks', () => {
    for (let tick = 0; tick < ROLLED_BACK; tick++) sim.step(inputAt(sim.tick));
  });
  // In a match every tick has been saved.
  sim.save();
  cpuTimed(times, 'rollback', () => {
    timed(times, 'restore', () => sim.restore(start));
    for (let tick = 0; tick < ROLLED_BACK; tick++) {
      sim.step(inputAt(sim.tick));
      sim.save();
    }
  });
  sim.hash();
  sim.snapshot();
  timed(times, 'tick', () => sim.step(inputAt(sim.tick)));
  timed(times, 'snapshot', () => sim.snapshot());
  timed(times, 'save', () => sim.save());
  timed(times, 'hash', () => sim.hash());
}

/** The first 20 seconds of a scene, over and over, with a player who runs to and fro, jumps and fires. */
async function sceneRows(file: string): Promise<Row[]> {
  const { loadLevel, Simulation } = await loadSubject();
  const sim = new Simulation((await loadLevel(`${import.meta.dirname}/../public/scenes/${file}`)).scene);
  const inputAt = (tick: number): Input => ({
    move: { x: tick % 180 < 90 ? 1 : -1, y: 0 },
    jump: tick % 50 < 9,
    fire: tick % 60 < 20,
    aim: { x: 0, y: 0 },
  });
  const first = sim.save();
  const times: Times = {};
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    if (sim.tick > 1200 || sim.outcome) sim.restore(first);
    playRound(sim, inputAt, round < 0 ? {} : times);
  }
  const { tick, save, restore, rollback } = times;
  const plainTicks = (ROLLED_BACK * percentile(rollback, 0.5)) / percentile(times['8 ticks'], 0.5);
  return rowsOf(
    file,
    { tick, save, restore, rollback },
    {
      rollback: `${plainTicks.toFixed(1)} plain ticks`,
      save: `${(sim.save().toBytes().length / 1000).toFixed(1)} KB as bytes`,
    },
  );
}

/** In pixels. Balls bounce to and fro, each in its own lane, between rows of boxes. */
const laneOf = (at: number) => ({ x: 200 + 100 * at, y: 100 + 200 * (at % 25) });
const spotOf = (at: number) => ({ x: 40 + 40 * (at % 100), y: 50 + 100 * Math.floor(at / 100) });

async function crowdOf(count: number, type: 'dynamic' | 'static'): Promise<Simulation> {
  const { createScene, Simulation } = await loadSubject();
  const ball = {
    kind: 'prop',
    shape: { type: 'circle', radius: 10 },
    vx: 200,
    bounce: 1,
    friction: 0,
  } as const;
  const box = { kind: 'prop', shape: { type: 'box', width: 20, height: 20 }, type } as const;
  const bodies = [
    ...Array.from({ length: MOVING }, (_, at) => ({ ...ball, ...laneOf(at) })),
    ...Array.from({ length: count }, (_, at) => ({ ...box, ...spotOf(at) })),
  ].map((body, at) => ({ ...body, id: at + 1 }));
  const bounds = { x: 0, y: 0, width: 4100, height: 5100 };
  return new Simulation(createScene({ bounds, floorFriction: 0, bodies }));
}

function bytesOfSaves(sim: Simulation): number {
  setFlagsFromString('--expose-gc');
  const heap = (): number => (runInNewContext('gc')(), process.memoryUsage().heapUsed);
  const before = heap();
  const saves = Array.from({ length: KEPT_SAVES }, () => (sim.step(), sim.save()));
  return (heap() - before) / saves.length;
}

function rapierCrowdRows(): Row[] {
  const world = new Rapier.World({ x: 0, y: 0 });
  for (let at = 0; at < MOVING + STILL; at++) {
    const { x, y } = at < MOVING ? laneOf(at) : spotOf(at - MOVING);
    const place = metres(x, y);
    const body = Rapier.RigidBodyDesc.dynamic().setTranslation(place.x, place.y);
    const shape = at < MOVING ? Rapier.ColliderDesc.ball(1 / 3) : Rapier.ColliderDesc.cuboid(1 / 3, 1 / 3);
    world.createCollider(
      shape,
      world.createRigidBody(at < MOVING ? body.setLinvel(7, 0) : body.setSleeping(true)),
    );
  }
  const times: Times = {};
  let bytes = 0;
  for (let round = 0; round < 60; round++) {
    timed(times, 'tick', () => world.step());
    const snapshot = timed(times, 'save', () => world.takeSnapshot());
    timed(times, 'restore', () => Rapier.World.restoreSnapshot(snapshot).free());
    bytes = snapshot.byteLength;
  }
  return rowsOf('Rapier, 30 move among 5,000 resting', times, { save: `${Math.round(bytes / 1000)} KB` });
}

/** The three worlds take turns, so that a busy machine slows them alike. */
async function crowdRows(): Promise<Row[]> {
  const worlds = [
    { name: 'among none', sim: await crowdOf(0, 'dynamic'), times: {} as Times },
    { name: 'among 5,000 resting', sim: await crowdOf(STILL, 'dynamic'), times: {} as Times },
    { name: 'among 5,000 fixed', sim: await crowdOf(STILL, 'static'), times: {} as Times },
  ];
  for (let round = -WARM_UP; round < ROUNDS; round++)
    for (const { sim, times } of worlds) playRound(sim, () => ({}), round < 0 ? {} : times);
  const sizes = worlds.map(({ name, sim }) => [
    name,
    `${Math.round(bytesOfSaves(sim) / 1000)} KB each, of 600`,
  ]);
  return ['tick', 'snapshot', 'save', 'hash', 'restore', 'rollback'].flatMap((part) =>
    rowsOf(
      `30 move: ${part}`,
      Object.fromEntries(worlds.map(({ name, times }) => [name, times[part]])),
      part === 'save' ? Object.fromEntries(sizes) : {},
    ),
  );
}

export async function rewindRows(): Promise<Row[]> {
  const rows = [...pileRows('Flingbox', await simulation()), ...pileRows('Rapier', await rapier())];
  rows.push(...(await crowdRows()), ...rapierCrowdRows());
  for (const file of SCENES) rows.push(...(await sceneRows(file)));
  return rows;
}
