// Runs the manual's examples as they are printed, and checks what the text says of them.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { Circle, World } from 'planck';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createRelay } from '../../src/cli/relay-sockets.js';
import { loadLevel, Recorder, replay, Simulation } from '../../src/index.js';
import { restoreWorld } from '../../src/physics/index.js';
import { heroGrid } from '../support/sheets.js';
import { DATA, IN_NODE, PROGRAMS, sourceOf, TESTS, writeExamples } from './examples.js';
import { PLAYER, sideView, STONES, writeGivenFiles } from './given.js';
import { blocksOf, blockWith, PAGES } from './pages.js';

const [ROOT, FOLDER] = [resolve('.'), resolve('test-results/docs')];
writeExamples(FOLDER);
writeGivenFiles(FOLDER);

const run = (name) => import(join(FOLDER, `${name}.ts`));
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const playerOf = (sim) => sim.find('player')[0];
const play = (sim, ticks, input = {}) => Array.from({ length: ticks }, () => sim.step(input)).flat();

test.each(PAGES)('every example of %s is run', (page) => {
  const used = Object.values({ ...DATA, ...PROGRAMS })
    .filter((example) => example.page === page)
    .flatMap(({ blocks }) => blocks.map((text) => blockWith(page, text)));
  const examples = blocksOf(page).filter(({ language }) => !['sh', 'text'].includes(language));
  expect(
    examples.filter(({ code }) => !used.includes(code)),
    'list it in tests/docs/examples.ts',
  ).toEqual([]);
});

/** A ball that falls, as the globals `world` and `body`. */
function giveWorld() {
  const world = new World({ x: 0, y: 10 });
  const body = world.createDynamicBody({ position: { x: 3, y: 5 }, fixedRotation: true });
  body.createFixture(new Circle(0.5), { density: 1 });
  vi.stubGlobal('world', world).stubGlobal('body', body);
  return { world, body };
}

const MATCH = sourceOf(IN_NODE.match);

/** By the example's name. */
const CHECKS = {
  async 'level.json'() {
    expect(new Simulation(readJson('level.json')).entities()).toMatchObject([
      { kind: 'prop', x: 400, y: 300 },
    ]);
  },
  async 'moves.json'() {
    const sim = new Simulation(readJson('moves.json'));
    const shots = play(sim, 150).filter(({ type }) => type === 'shot');
    const [player, still, patrolling] = sim.entities();
    expect(shots).toMatchObject([{ type: 'shot' }]);
    expect(still.x).toBeCloseTo(600);
    expect(Math.abs(patrolling.vx)).toBeCloseTo(90, 0);
    sim.step({ dash: true });
    expect([player.mode, playerOf(sim).mode]).toEqual(['idle', 'dash']);
  },
  async 'sheets.json'() {
    const images = { 'hero.png': `data:image/png;base64,${Buffer.from(heroGrid()).toString('base64')}` };
    const scene = { ...sideView({ ...PLAYER, image: 'hero.png' }), images, sheets: readJson('sheets.json') };
    expect(new Recorder(scene).recording().scene.sheets['hero.png'].clips.run.frames).toEqual([2, 3]);
  },
  async 'maps/cave.flingbox.json'() {
    const { scene } = await loadLevel('maps/cave.flingbox.json');
    const sim = new Simulation(scene);
    expect(sim.find('Gem')).toMatchObject([{ x: 100, acts: 'pickup' }]);
    expect(sim.find('ladder')).toHaveLength(1);
    expect(scene.gravity).toBeGreaterThan(0);
  },
  async 'room.txt'() {
    const sim = new Simulation((await loadLevel('room.txt')).scene);
    expect(sim.entities().map(({ kind }) => kind)).toEqual(['player', 'enemy', 'prop', 'prop']);
    expect(playerOf(sim)).toMatchObject({ x: 96, y: 96 });
    expect(sim.tileAt({ x: 224, y: 96 }).class).toBe('tree');
  },
  async stars() {
    const { scene, autoRun } = await run('stars');
    const sim = new Simulation(scene, { rules: [autoRun] });
    play(sim, 10);
    play(sim, 5, { jump: true });
    expect(playerOf(sim)).toMatchObject({ vx: expect.closeTo(240), mode: 'jump' });
  },
  async boost() {
    const sim = new Simulation(sideView(PLAYER), { rules: [(await run('boost')).boost] });
    play(sim, 10);
    play(sim, 90, { actions: { boost: true } });
    // Within one tick's travel.
    expect(Math.abs(playerOf(sim).x - PLAYER.x - 225)).toBeLessThan(15);
  },
  async 'three-shots'() {
    const sim = new Simulation(STONES, { rules: [(await run('three-shots')).threeShots] });
    for (const { id } of sim.find('stone')) sim.step({ launch: [{ entity: id, vx: -300, vy: 0 }] });
    play(sim, 300);
    expect(sim.outcome).toBeUndefined();
    sim.step();
    expect(sim.outcome).toBe('lost');
  },
  async wings() {
    const { scene } = await loadLevel('public/levels/meadow.tmx');
    const sim = new Simulation(scene, { rules: (await run('tutorial')).rules });
    const airJumps = sim
      .find('pickup')
      .slice(0, 3)
      .map(({ x, y }) => {
        sim.step({ place: [{ entity: playerOf(sim).id, x, y }] });
        sim.step();
        return playerOf(sim).settings?.airJumps ?? scene.player.airJumps ?? 0;
      });
    expect(airJumps).toEqual([0, 0, 1]);
  },
  async 'own-moves'() {
    const superJump = {
      name: 'super jump',
      start: () => ({ crouched: 0 }),
      before(world, state, { move, jump }) {
        if (jump && state.crouched === 3) world.setVelocity(1, { x: 0, y: -1500 });
        state.crouched = move?.y > 0 ? state.crouched + 1 : 0;
      },
    };
    // Twice as high as a plain jump.
    const goal = { kind: 'prop', type: 'static', sensor: true, acts: 'goal', x: 100, y: -200 };
    const scene = sideView(PLAYER, { ...goal, shape: { type: 'box', width: 400, height: 20 } });
    scene.bounds = { x: 0, y: -500, width: 300, height: 800 };
    vi.stubGlobal('scene', scene).stubGlobal('rules', [superJump]);
    const { recording } = await run('own-moves');
    expect(replay(recording, { rules: [superJump] }).simulation.outcome).toBe('won');
  },
  async tutorial() {
    const { levels } = await run('tutorial');
    const opened = await Promise.all(levels.map((level) => loadLevel(`public/${level}`)));
    expect(opened.map(({ warnings }) => warnings)).toEqual([[], [], []]);
  },
  async saves() {
    const { simulation, elsewhere } = await run('saves');
    expect(simulation.tick).toBe(0);
    for (const sim of [simulation, elsewhere]) play(sim, 30, { jump: true });
    expect(elsewhere.hash()).toBe(simulation.hash());
  },
  async 'record-anew'() {
    const { scene, rules } = await run('my-game');
    const recorder = new Recorder(scene, { rules });
    play(recorder, 70, { move: { x: 1, y: 0 } });
    writeFileSync('old.json', JSON.stringify({ ...recorder.recording(), rules: 2 }));
    await run('record-anew');
    expect(readJson('new.json').rules).toBe(recorder.recording().rules);
    expect(replay(readJson('new.json'), { rules }).simulation.hash()).toBe(recorder.simulation.hash());
  },
  async 'scene-types'() {
    const { simulation, room } = await run('scene-types');
    expect([simulation, new Simulation(room)].map((sim) => sim.entities().length)).toEqual([1, 0]);
  },
  async 'load-map'() {
    expect(new Simulation((await run('load-map')).scene).find('coin')).toMatchObject([{ acts: 'pickup' }]);
  },
  async 'load-level-file'() {
    expect((await run('load-level-file')).scene.player.speed).toBe(75);
    expect((await loadLevel('maps/cave.tmx')).warnings.join()).toContain('cave.flingbox.json');
  },
  async 'tiled-reference'() {
    expect((await run('tiled-reference')).bridge.name).toBe('Drawbridge');
  },
  async 'ldtk-reference'() {
    expect((await run('ldtk-reference')).gate.x).toBe(48 + 8);
  },
  async overlap() {
    expect({ ...(await run('overlap')) }).toEqual({ touching: true, apart: false });
  },
  async 'polygon-body'() {
    expect((await run('polygon-body')).body.getMass()).toBeCloseTo(2);
  },
  async 'save-world'() {
    const { world, body } = giveWorld();
    const step = vi.spyOn(world, 'step');
    await run('save-world');
    expect([step.mock.calls.length, body.getPosition().y, body.getLinearVelocity().y]).toEqual([1, 5, 0]);
  },
  async 'readme-physics'() {
    const { world, body } = giveWorld();
    vi.stubGlobal('scene', sideView(PLAYER));
    const { hero, saved } = await run('readme-physics');
    for (let tick = 0; tick < 90; tick++) {
      hero.update({ move: 1 }, 1 / 60);
      world.step(1 / 60);
    }
    expect(hero.mode).toBe('run');
    restoreWorld(world, saved);
    expect({ ...body.getPosition() }).toEqual({ x: 3, y: 5 });
  },
  async 'scene-camera'() {
    // The level file chose the centered mode.
    expect((await run('scene-camera')).camera.boundary).toEqual({ x: 400, y: 300, width: 0, height: 0 });
  },
  async phaser() {
    const view = { width: 800, height: 600, setZoom: vi.fn(() => view), centerOn: vi.fn() };
    const player = { x: 1000, y: 500, displayWidth: 32, displayHeight: 32 };
    const update = (await run('phaser')).follow(view, player);
    player.x += 1000;
    for (let frame = 0; frame < 300; frame++) update(1000 / 60);
    // The player rests on the inner boundary, 100 px from the right edge.
    expect(view.centerOn).toHaveBeenLastCalledWith(expect.closeTo(2000 - 300), expect.closeTo(500));
    expect(view.setZoom).toHaveBeenLastCalledWith(1);
  },
  async match() {
    const relay = createServer().on('upgrade', createRelay()).listen(0, '127.0.0.1');
    onTestFinished(() => void relay.close());
    await once(relay, 'listening');
    // The usual port may be taken, so this one word is not as printed.
    writeFileSync('own-port.ts', MATCH.replace(':4748/', `:${relay.address().port}/`));
    const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
    const { ben } = await run('own-port');
    const [[[ann]]] = log.mock.calls;
    expect(log.mock.calls).toMatchObject([[[{ slot: 0 }, { slot: 1 }]]]);
    expect(ann.x).toBeGreaterThan(playerOf(new Simulation(ben.scene)).x);
  },
};

describe('in the reader’s folder', () => {
  beforeAll(() => process.chdir(FOLDER));
  afterAll(() => process.chdir(ROOT));
  afterEach(() => void vi.unstubAllGlobals().restoreAllMocks());

  test.each(Object.keys({ ...DATA, ...IN_NODE }))('%s does what its text says', (name) => CHECKS[name]());
  describe.each(Object.keys(TESTS))('%s', async (name) => void (await run(name)));
});
