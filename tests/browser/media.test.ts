import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { sourceOf, WITH_MEDIA } from '../docs/examples.js';
import { pixelsOf, SHARP, useApp } from '../support/app.js';
import { serveFolder } from '../support/browser.js';
import { png } from '../support/pictures.js';
import { EYE, FRAME_COLORS, HERO_JSON, heroGrid, heroPacked } from '../support/sheets.js';

const open = useApp();
const OUT = resolve('test-results/media-page');
const COIN_COLORS = [0x102030, 0x405060];
let site;

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** A square wave of 8 bits at 8,000 Hz, as loud as a file can be. */
function wav(seconds) {
  const samples = Buffer.from(Array.from({ length: seconds * 8000 }, (_, at) => (at & 8 ? 255 : 0)));
  const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
  const parts = [
    'RIFF',
    words(36 + samples.length),
    'WAVEfmt ',
    words(16, 0x10001, 8000, 8000, 0x80001),
    'data',
    words(samples.length),
    samples,
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

beforeAll(async () => {
  for (const [name, example] of Object.entries(WITH_MEDIA))
    write(`test-results/media-docs/${name}.ts`, sourceOf(example));
  const options = { outDir: OUT, emptyOutDir: true, minify: false };
  await build({
    root: 'tests/browser/pages/media',
    configFile: 'vite.config.ts',
    mode: 'page',
    logLevel: 'error',
    build: options,
  });
  const files = {
    'art/hero.json': JSON.stringify(HERO_JSON),
    'art/hero.png': heroPacked(),
    'art/slime.png': heroGrid(),
    'art/coin.png': png(16, 8, (x) => (x < 8 ? [0x10, 0x20, 0x30] : [0x40, 0x50, 0x60])),
    'sounds/jump.wav': wav(0.25),
    'sounds/bell.wav': wav(0.5),
  };
  for (const [path, content] of Object.entries(files)) write(`${OUT}/${path}`, content);
  site = await serveFolder(OUT);
});
afterAll(() => {
  site?.close();
  rmSync(OUT, { recursive: true, force: true });
});

const openPage = (options = {}) =>
  open(site.url, { ...SHARP, viewport: { width: 400, height: 200 }, ...options });

/** At world points. */
async function colorsAt(app, ...points) {
  const box = await app.page.locator('.fb-picture').boundingBox();
  const pixels = await pixelsOf(app, box);
  const places = await app.read(
    (all) => all.map(([x, y]) => flingbox.camera.worldToScreen({ x, y })),
    points,
  );
  return places.map(({ x, y }) => pixels[Math.floor(y) * Math.round(box.width) + Math.floor(x)]);
}

/** Pauses in the first frame whose tick is in this half of a 12-tick loop. */
const pauseIn = (app, half) =>
  app.until((wanted) => Math.floor(flingbox.simulation.tick / 6) % 2 === wanted && !flingbox.pause(), half);

/** Notes the length of every sound that starts, in `played`. */
function noteSounds() {
  const { start } = AudioBufferSourceNode.prototype;
  window.played = [];
  AudioBufferSourceNode.prototype.start = function () {
    played.push(this.buffer.duration);
    start.call(this);
  };
}

test('the animation page’s game draws turned and trimmed frames on the feet, crisp and mirrored', async () => {
  const app = await openPage();
  await app.read(async () => void (window.flingbox = (await animationPage()).game));
  await app.ticks(30);
  await app.page.keyboard.down('a');
  await app.until(() => flingbox.simulation.find('player')[0].facing === 'left');
  await app.page.keyboard.up('a');
  await app.until(() => flingbox.simulation.find('player')[0].mode === 'idle');
  const seen = new Set();
  for (const half of [0, 1]) {
    await pauseIn(app, half);
    const { x, y } = await app.player();
    // 8 x 12 px of art at 4 times its size, with the eye in the top corner that it faces.
    const inside = [
      [x - 14, y + 22],
      [x + 14, y + 22],
      [x + 14, y - 22],
      [x - 6, y - 22],
    ];
    const outside = [
      [x, y + 27],
      [x, y - 27],
      [x - 19, y],
      [x + 19, y],
    ];
    const [coin, eye, ...rest] = await colorsAt(app, [60, 100], [x - 12, y - 20], ...inside, ...outside);
    expect([coin, eye]).toEqual([COIN_COLORS[half], EYE]);
    expect(rest.map((color) => color === rest[0])).toEqual([
      true,
      true,
      true,
      true,
      false,
      false,
      false,
      false,
    ]);
    seen.add(rest[0]);
    await app.read(() => flingbox.resume());
  }
  expect(FRAME_COLORS.slice(0, 2)).toEqual(expect.arrayContaining([...seen]));
  await app.page.mouse.move(200, 10);
  await app.page.mouse.down();
  const { x, y } = await app.player();
  await expect.poll(async () => (await colorsAt(app, [x, y + 16]))[0]).toBe(FRAME_COLORS[4]);
});

test('a bad sheet or sound names the file and the cause', async () => {
  const app = await openPage();
  const refusals = await app.read(async () => {
    const all = [];
    for (const options of [
      { sprites: { player: { sheet: 'sounds/jump.wav' } } },
      { sprites: { player: { sheet: 'art/hero.json', image: 'art/coin.png' } } },
      { sprites: { player: { sheet: 'art/coin.png' } } },
      { sprites: { player: { sheet: 'art/coin.png', frame: 8, clips: { run: [2] } } } },
      { sprites: { player: { sheet: 'art/coin.png', frames: 8 } } },
      { sounds: { jumped: 'art/coin.png' } },
      { sounds: { jumped: 'index.html' } },
      { sounds: { pikup: 'sounds/jump.wav' } },
    ])
      all.push(await mountGame(element, { scene, ...options }).catch(({ message }) => message));
    return [...all, element.childElementCount];
  });
  expect(refusals).toEqual([
    expect.stringMatching(/^sprites.player: sounds\/jump.wav, line 1.*not valid JSON/),
    'sprites.player: art/coin.png: frames[1]: it lies outside the picture, which is 16 x 8 px',
    expect.stringContaining('art/coin.png is a picture, so give the size of a frame'),
    'sprites.player: art/coin.png: clips.run: there is no frame 2. The frames are 0 to 1',
    'sprites.player: "frames" is not an option. Did you mean "frame"?',
    expect.stringContaining('sounds.jumped: art/coin.png: this browser cannot read it as a sound'),
    'sounds.jumped: index.html: no such file',
    'sounds: no event is called "pikup". Did you mean "pickup"?',
    0,
  ]);
});

test('rendered offline, every stock sound is heard, is panned, and no sum of sounds clips', async () => {
  const app = await openPage();
  const { alone, all, loud, left } = await app.read(async () => {
    const names = await stockNames();
    const alone = {};
    for (const name of names) alone[name] = (await render([{ name, at: 0.3 }], 1)).peak;
    const everyFrame = (some) =>
      Array.from({ length: 60 }, (_, at) => some.map((name) => ({ name, at: at / 60, pan: 0.8 }))).flat();
    const buffer = await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(
      await (await fetch('sounds/bell.wav')).arrayBuffer(),
    );
    const own = new Map(names.map((name) => [name, { buffer, volume: 1 }]));
    return {
      alone,
      all: await render(everyFrame(names), 1.5),
      loud: await render(
        everyFrame(names).map((cue) => ({ ...cue, at: cue.at + 0.3 })),
        2,
        own,
      ),
      left: await render([{ name: 'pickup', at: 0.3, pan: -0.4 }], 1),
    };
  });
  expect(Object.entries(alone).filter(([, peak]) => !(peak > 0.08 && peak < 0.7))).toEqual([]);
  expect(Math.max(all.peak, loud.peak)).toBeLessThan(1);
  // Equal-power panning: the ears get the cosine and the sine of (pan + 1) x 45 degrees.
  expect(left.right.peak / left.left.peak).toBeCloseTo(Math.tan((0.6 * Math.PI) / 4), 2);
});

test('a collapsing pile is no louder than a few hard knocks a second', async () => {
  const app = await openPage();
  const { impacts, pile, knock } = await app.read(async () => {
    const bounds = { x: 0, y: 0, width: 1200, height: 3000 };
    const shape = { type: 'box', width: 45, height: 45 };
    const bodies = Array.from({ length: 200 }, (_, at) => ({
      id: at + 1,
      kind: 'prop',
      shape,
      x: 60 + 55 * (at % 20),
      y: 2700 - 13 * at,
      angle: at,
    }));
    const sim = new Simulation({ version: 1, bounds, edges: { bottom: 'closed' }, gravity: 1800, bodies });
    const cues = [];
    let impacts = 0;
    while (sim.tick < 120) {
      const events = sim.step();
      impacts += events.filter(({ type }) => type === 'impact').length;
      for (const cue of await cuesOf(events, sim.snapshot(), [bounds]))
        cues.push({ ...cue, at: sim.tick / 60 });
    }
    return { impacts, pile: await render(cues, 2.5), knock: await render([{ name: 'impact', at: 0.3 }], 1) };
  });
  expect(impacts).toBeGreaterThan(200);
  expect(pile.energy / knock.energy).toBeGreaterThan(1);
  expect(pile.energy / knock.energy).toBeLessThan(8);
  expect(pile.peak).toBeLessThan(1.2 * knock.peak);
});

test('the sound page’s game starts its audio at a gesture, and remembers being muted', async () => {
  const app = await openPage({ before: noteSounds });
  const mount = () => app.read(async () => void (window.flingbox = (await soundPage()).game));
  const jump = async () => {
    await app.until(() => flingbox.simulation.find('player')[0].grounded);
    await app.page.keyboard.press('Space');
    await app.ticks(65);
  };
  const played = () => app.read(() => [...new Set(played.splice(0))].sort());
  await mount();
  await app.ticks(65);
  expect(await played()).toEqual([]);
  await app.page.keyboard.press('x');
  await app.until(() => played.length > 0);
  await jump();
  expect(await played()).toEqual(expect.arrayContaining([0.25, 0.5]));

  await app.button('Mute').click();
  await played();
  await jump();
  expect(await played()).toEqual([]);
  const sample = JSON.parse(readFileSync('tests/fixtures/formats/sound-v1.json', 'utf8'));
  expect(await app.read(() => JSON.parse(localStorage['flingbox-sound']))).toEqual(sample);
  await app.page.reload();
  await mount();
  expect(await app.button('Mute').getAttribute('aria-pressed')).toBe('true');
  await app.read(async () => {
    flingbox.destroy();
    window.flingbox = await mountGame(element, { scene, sounds: false });
  });
  await app.ticks(5);
  expect(await app.button('Mute').count()).toBe(0);
});

test('in the sandbox a dropped sheet dresses a body, scrubbing is silent, and the export has the sheet and the mute button', async () => {
  const scene = await (await openPage()).read(() => window.scene);
  const app = await open('?scene=classic', {
    ...SHARP,
    viewport: { width: 560, height: 380 },
    before: noteSounds,
  });
  await app.dropAndWait({ 'a.json': JSON.stringify({ ...scene, name: 'Small' }) }, 'Small');
  await app.button('Edit').click();
  await app.page.mouse.click(...(await app.at(scene.bodies[0])));
  await app.drop({ 'hero.png': heroPacked(), 'hero.json': JSON.stringify(HERO_JSON) });
  await app.until(() => flingbox.scene.sheets?.['hero.png'] && flingbox.scene.bodies[0].image === 'hero.png');
  // The selection tints what it covers.
  await app.page.keyboard.press('Escape');
  await expect.poll(async () => (await colorsAt(app, [200, 150]))[0]).toBe(FRAME_COLORS[0]);

  await app.page.keyboard.press('e');
  await app.ticks(20);
  await app.page.keyboard.press('Space');
  await app.until(() => played.length > 0);
  await app.ticks(70);
  await app.button('Pause').click();
  await app.read(() => played.splice(0));
  const timeline = app.page.getByRole('slider').first();
  for (const key of ['Home', 'End']) await timeline.press(key);
  for (const key of ['Space', '.']) await app.page.keyboard.press(key);
  expect((await app.player()).mode).toBe('jump');
  await timeline.press('Home');
  for (let step = 0; step < 11; step++) await app.page.keyboard.press('.');
  await expect.poll(async () => (await colorsAt(app, [200, 150]))[0]).toBe(FRAME_COLORS[1]);
  expect(await app.read(() => played)).toEqual([]);

  const [download] = await Promise.all([app.page.waitForEvent('download'), app.menu('Export as a game')]);
  await download.saveAs(`${OUT}/game.html`);
  const blockStorage = () =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new Error('blocked');
      },
    });
  const game = await open(pathToFileURL(`${OUT}/game.html`).href, {
    ...SHARP,
    viewport: { width: 400, height: 200 },
    before: blockStorage,
  });
  await game.button('Play').click();
  await expect.poll(async () => FRAME_COLORS.includes((await colorsAt(game, [200, 150]))[0])).toBe(true);
  await game.button('Mute').click();
  expect(await game.button('Mute').getAttribute('aria-pressed')).toBe('true');
});
