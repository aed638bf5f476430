import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fingersOn, pixelsOf, SHARP, useApp } from '../support/app.js';
import { serveFolder } from '../support/browser.js';
import { serve } from '../support/command.js';

const open = useApp();
const OUT = join(process.cwd(), 'test-results/game-page');
const [GEM, STONE, PLAYER] = [0xff00ff, 0x0000ff, 0xff0000];
let site, chunks;

beforeAll(async () => {
  const options = { outDir: OUT, emptyOutDir: true, minify: false };
  const root = 'tests/browser/pages/game';
  const built = await build({
    root,
    configFile: 'vite.config.ts',
    mode: 'page',
    logLevel: 'error',
    build: options,
  });
  chunks = built.output.filter(({ type }) => type === 'chunk');
  cpSync('public/scenes', join(OUT, 'my levels'), { recursive: true });
  site = await serveFolder(OUT);
});
afterAll(() => {
  site?.close();
  rmSync(OUT, { recursive: true, force: true });
});

async function openWith(mount, options = {}) {
  const app = await open(site.url, { ...SHARP, viewport: { width: 400, height: 400 }, ...options });
  await app.read(mount);
  await app.frames(2);
  return app;
}

/** Of the first picture on the page, at world points. */
async function colorsAt(app, ...points) {
  const box = await app.page.locator('.fb-picture').first().boundingBox();
  const pixels = await pixelsOf(app, box);
  const places = await app.read(
    (all) => all.map(([x, y]) => flingbox.camera.worldToScreen({ x, y })),
    points,
  );
  return places.map(({ x, y }) => pixels[Math.round(y) * Math.round(box.width) + Math.round(x)]);
}

test('a game shows its own sprites, takes its own keys, reports a failure and starts again', async () => {
  const app = await openWith(async () => {
    window.other = await mountGame(b, game);
    b.blur();
    window.errors = [];
    window.flingbox = await mountGame(a, { ...game, onError: ({ message }) => errors.push(message) });
  });
  const places = [
    [60, 40],
    [120, 40],
    [60, 140],
    [180, 40],
    [73, 53],
  ];
  const [gem, stone, player, empty, besideGem] = await colorsAt(app, ...places);
  expect([gem, stone, player]).toEqual([GEM, STONE, PLAYER]);
  // The lawn, where the stock art of the gem would be.
  expect((besideGem >> 8) & 255).toBeGreaterThan(Math.max(besideGem >> 16, besideGem & 255) + 20);
  const overlayAlphas = await app.read(() =>
    [100, 150].map((down) => {
      const { x, y } = flingbox.camera.worldToScreen({ x: 300, y: down });
      return a.querySelector('.fb-overlay').getContext('2d').getImageData(x, y, 1, 1).data[3];
    }),
  );
  expect(overlayAlphas, 'on the hinge, and below it').toEqual([255, 0]);

  const scripts = await app.read(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const loaded = chunks.filter(({ fileName }) => scripts.some((name) => name.endsWith(fileName)));
  const unwanted =
    /\/src\/(editor|ui|levels)\/|\/online\/|\/(timeline|history|autosave|menu|ghost)\.ts|\/src\/app\/(?!index)/;
  expect(loaded.flatMap(({ moduleIds }) => moduleIds).filter((id) => unwanted.test(id))).toEqual([]);

  await app.page.keyboard.press('e');
  await app.page.getByText('Score 5', { exact: true }).waitFor();
  expect(await app.read(() => other.simulation.score)).toBe(0);
  await app.read(() => other.destroy());
  const [gone, , , added] = await colorsAt(app, ...places);
  expect([gone === GEM, added]).toEqual([false, STONE]);
  await app.page.keyboard.down('a');
  await app.until(() => seen.player.x < 50 && seen.player.hp > 0);
  await app.page.keyboard.up('a');

  await app.page.keyboard.press('x');
  await app.until(() => flingbox.paused && errors.length);
  expect(await app.read(() => errors)).toEqual([
    expect.stringMatching(/^rule "mine", in before, at tick \d+: out of ideas$/),
  ]);
  await app.page.keyboard.press('r');
  await app.ticks(2);
  expect(await colorsAt(app, ...places.slice(0, 4))).toEqual([GEM, STONE, PLAYER, empty]);

  const refusals = await app.read(async () => {
    flingbox.destroy();
    const wrong = [
      { sprites: { gem: 'data:,' } },
      { actions: { dash: 'Shoft' } },
      { scene: { ...game.scene, bodies: [], joints: [] } },
      { onEvent() {} },
      { onFrame: 'draw' },
    ];
    const messages = [];
    for (const change of wrong)
      await mountGame(a, { ...game, ...change }).catch(({ message }) => messages.push(message));
    const canvas = document.createElement('canvas');
    for (const mounting of [
      () => mountGame(canvas, game),
      () => mountSandbox(canvas),
      () => mountSandbox(null),
      () => mountSandbox(a, { rule: [] }),
    ])
      await mounting().catch(({ message }) => messages.push(message));
    for (const ids of [1, 'player', [{ id: 1 }]])
      await Promise.resolve(ids)
        .then(flingbox.follow)
        .catch(({ message }) => messages.push(message));
    return [...messages, a.outerHTML.includes('canvas'), document.adoptedStyleSheets.length];
  });
  expect(refusals).toEqual([
    'sprites.gem: data:, cannot be loaded as an image',
    expect.stringContaining('actions.dash: "Shoft" cannot be bound'),
    expect.stringContaining('rule "mine", in start'),
    expect.stringContaining('"onEvent" is not an option. Did you mean "onEvents"?'),
    expect.stringContaining('onFrame must be a function'),
    expect.stringContaining('makes its own canvas'),
    ...Array(2).fill(expect.stringContaining('mountSandbox needs an element')),
    expect.stringContaining('"rule" is not an option. Did you mean "rules"?'),
    ...Array(3).fill(expect.stringContaining('follow takes a list of ids')),
    false,
    0,
  ]);
});

test('an action has a touch button, and a map comes with its images and takes sprites on its objects', async () => {
  const app = await openWith(async () => void (window.flingbox = await mountGame(a, game)), {
    hasTouch: true,
    isMobile: true,
  });
  const { x, y } = await app.button('mine').boundingBox();
  expect(await app.button('fail').count()).toBe(0);
  await (
    await fingersOn(app.page)
  )('touchStart', [x + 36, y + 60]);
  await app.until(() => flingbox.simulation.score === 5);

  const level = await app.read(async () => {
    flingbox.destroy();
    const { scene, warnings } = await fetchLevel('my levels/platformer.tmx');
    const player = scene.bodies.find(({ kind }) => kind === 'player');
    const object = {
      name: 'sign',
      x: player.x + 30,
      y: player.y - 15,
      angle: 0,
      point: true,
      shape: { type: 'circle', radius: 1 },
    };
    scene.map.layers.find(({ type }) => type === 'objects').objects.push(object);
    window.flingbox = await mountGame(a, { scene, sprites: { sign: square('#ff00ff') } });
    flingbox.pause();
    return {
      warnings,
      images: scene.map.images.map(({ data }) => data.slice(0, 14)),
      sign: [object.x, object.y],
    };
  });
  expect(level).toMatchObject({ warnings: [], images: ['data:image/png'] });
  await app.frames(2);
  expect(await colorsAt(app, level.sign)).toEqual([GEM]);
});

test('a game loads a level in place, shows a ghost, starts from bytes, and names a bad level', async () => {
  const app = await openWith(async () => {
    const levels = [game.scene, 'my levels/yard.json'];
    const onLevel = ({ level }) => (seen.levels = [...(seen.levels ?? []), level]);
    window.flingbox = await mountGame(a, { ...game, scene: undefined, rules: [], levels, onLevel });
  });
  const x = () => app.read(() => flingbox.simulation.find('player')[0].x);
  await app.page.keyboard.down('KeyD');
  await app.until(() => flingbox.simulation.find('player')[0].x > 150);
  await app.page.keyboard.up('KeyD');
  await expect.poll(() => app.read(() => !!(seen.recording = flingbox.recording()))).toBe(true);
  const end = [await x(), 140];
  await app.read(() => void (flingbox.restart(), (seen.ghost = flingbox.ghost(seen.recording))));
  await app.until(async () => (await seen.ghost, flingbox.simulation.tick > seen.recording.ticks));
  const [ghost, real] = await colorsAt(app, end, [60, 140]);
  await app.read(() => flingbox.ghost());
  await app.frames(2);
  const [floor] = await colorsAt(app, end);
  const green = (color) => (color >> 8) & 255;
  // 40% of a red that has no green.
  expect([real, green(ghost) / green(floor)]).toEqual([PLAYER, expect.closeTo(0.6, 1)]);

  await app.page.keyboard.down('KeyD');
  await app.read(() => flingbox.load({ ...game.scene, name: 'bonus' }));
  await app.until(() => flingbox.simulation.find('player')[0].x > 100);
  await app.read(() => flingbox.load(1));
  expect(await app.read(() => seen.levels)).toEqual([0, 0, 1]);

  const outcomes = await app.read(async () => {
    await flingbox.load(0);
    flingbox.simulation.step();
    const from = flingbox.simulation.save().toBytes();
    const mount = (options) => mountGame(b, options).then(({ simulation }) => simulation.tick);
    const tries = [
      () => flingbox.load(2),
      () => flingbox.load({ version: 1 }),
      () => mount({ levels: [game.scene, 'data:,P?'] }),
      () => mount({ scene: { ...game.scene, gravity: 5 }, from }),
      () => mount({ scene: game.scene, from }),
    ];
    const results = [];
    for (const attempt of tries) results.push(await attempt().catch(({ message }) => message));
    return results;
  });
  expect(outcomes).toEqual([
    expect.stringContaining('index from 0 to 1'),
    expect.stringContaining('bounds'),
    expect.stringContaining('levels[1]: level'),
    expect.stringContaining('made in another scene'),
    1,
  ]);
});

test('the sandbox plays the same game, and a rewind brings a sprite back', async () => {
  const app = await openWith(
    async () => {
      a.style.height = '460px';
      window.flingbox = await mountSandbox(a, game);
    },
    { viewport: { width: 760, height: 460 } },
  );
  await app.page.locator('.fb-stage').focus();
  await app.page.keyboard.press('e');
  await app.until(() => flingbox.simulation.score === 5);
  await app.page.keyboard.press('x');
  await app.page.getByText('out of ideas').waitFor();
  await app.button('Dismiss').click();
  expect(await colorsAt(app, [180, 40])).toEqual([STONE]);
  await app.page.locator('.fb-foot [role=slider], .fb-foot [type=range]').press('Home');
  await app.frames(2);
  expect(await colorsAt(app, [60, 40])).toEqual([GEM]);
});

test('the sandbox’s slingshot takes only what the game’s grab allows', async () => {
  const app = await openWith(
    async () => {
      a.style.height = '460px';
      const ball = (id, more) => ({
        id,
        kind: 'prop',
        shape: { type: 'circle', radius: 9 },
        x: 90 * id,
        y: 99,
        ...more,
      });
      const scene = {
        version: 1,
        bounds: game.scene.bounds,
        bodies: [ball(1), ball(2), ball(3, { acts: 'target' })],
      };
      const watch = {
        name: 'watch',
        before: (world, state, { launch }) => void (window.thrown ??= launch?.[0].entity),
      };
      window.flingbox = await mountSandbox(a, { scene, rules: [watch], grab: ({ id }) => id === 2 });
    },
    { viewport: { width: 760, height: 460 } },
  );
  await app.page.locator('.fb-stage').focus();
  const throwOne = async () => {
    await app.page.keyboard.press('Space');
    await app.ticks(3);
    return app.read(() => window.thrown);
  };
  await expect.poll(throwOne).toBe(2);
});

test('the camera lab tunes a camera of the page’s own, and copies it as code', async () => {
  const app = await openWith(async () => {
    window.camera = new Camera({ viewport: { width: 800, height: 600 }, zoom: 2 });
    window.lab = await mountCameraLab(a, camera);
  });
  await app.page.getByLabel('Mode').selectOption('Centered');
  expect(await app.read(() => camera.boundary)).toEqual({ x: 400, y: 300, width: 0, height: 0 });
  await app.button('Copy as code').click();
  const code = await app.page.getByRole('textbox', { name: 'This camera as code' }).inputValue();
  expect(code).toContain("canvas\n  mode: 'centered',\n  zoom: 2,\n});");
  expect(await app.read(() => (lab.destroy(), a.childElementCount))).toBe(0);
});

test('two pages play a game online, and the one that joins late knows the level and the score', async () => {
  const online = `${await serve([])}room`;
  const enter = async (name) => {
    const app = await open(site.url, { viewport: { width: 400, height: 200 } });
    await app.read(
      async (online) => {
        const goal = {
          id: 9,
          kind: 'prop',
          type: 'static',
          acts: 'goal',
          x: 130,
          y: 140,
          shape: { type: 'circle', radius: 20 },
        };
        const levels = [{ ...game.scene, bodies: [...game.scene.bodies, goal] }, game.scene];
        const element = document.body.appendChild(document.createElement('div'));
        const options = { levels, rules: game.rules, actions: game.actions, online, wholePage: true };
        seen.refusal = await mountGame(element, { ...options, saveAs: 'a' }).catch(({ message }) => message);
        globalThis.flingbox = await mountGame(element, options);
      },
      { address: online, name },
    );
    return app;
  };
  const ann = await enter('Ann');
  expect(await ann.read(() => seen.refusal)).toMatch(/online cannot go with saveAs/);
  await ann.page.keyboard.press('e');
  await ann.page.keyboard.down('d');
  await ann.until(() => flingbox.level === 1);
  await ann.page.keyboard.up('d');

  const ben = await enter('Ben');
  expect(await ben.read(() => [flingbox.level, flingbox.score, flingbox.match.slot])).toEqual([1, 5, 1]);
  await ann.read(() => flingbox.pause());
  await ben.page.keyboard.down('d');
  await ann.until(() => flingbox.simulation.find('player').some(({ slot, x }) => slot === 1 && x > 200));
  await ann.page.getByText('Ben', { exact: true }).waitFor();
});
