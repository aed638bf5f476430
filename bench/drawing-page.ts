// Runs in Chromium. Software drawing is slow, so this counts JavaScript time and draw calls, not frames.
// The page is served under a policy that forbids `eval`.
import 'pixi.js/unsafe-eval';
import { Container, Sprite, Texture, WebGLRenderer } from 'pixi.js';
import { Camera } from '../src/camera/index.js';
import { createRandom, noise } from '../src/math/random.js';
import { WorldRenderer } from '../src/render/world-renderer.js';
import { createScene } from '../src/scene/parse.js';
import { writeRow } from '../src/scene/tiles.js';
import { type Snapshot, STRIDE } from '../src/rules/snapshot.js';
import { snapshotOfScene } from '../src/rules/take-snapshot.js';

const VIEW = { width: 1280, height: 720 };
let drawCalls = 0;
// Calls are counted and not made: on two cores the software rasteriser would be most of the time measured.
WebGL2RenderingContext.prototype.drawElements = () => void drawCalls++;

/** Alternates between two snapshots, so that every body moves in every frame. */
async function flingbox(
  count: number,
  cells: number,
  zoom: number,
  moves: boolean,
): Promise<(frame: number) => void> {
  const [random, middle] = [createRandom(1), cells * 32];
  const bodies = Array.from({ length: count }, (_, at) => {
    const size = 14 + Math.round(16 * random());
    const shape =
      at % 2
        ? ({ type: 'circle', radius: size / 2 } as const)
        : ({ type: 'box', width: size, height: size } as const);
    return {
      id: at + 1,
      kind: 'prop' as const,
      shape,
      x: middle + (random() - 0.5) * 1200,
      y: middle + (random() - 0.5) * 700,
    };
  });
  const rows = Array.from({ length: cells }, (_, row) =>
    writeRow(
      Uint8Array.from({ length: cells }, (_, column) =>
        Number(noise(1, column - cells / 2, row - cells / 2) < 0.15),
      ),
    ),
  );
  const before = snapshotOfScene(
    createScene({ bounds: { x: 0, y: 0, width: 2 * middle, height: 2 * middle }, tiles: { rows }, bodies }),
  );
  const other: Snapshot = {
    ...before,
    pages: before.pages.map((page) => page.map((value, at) => (at % STRIDE < 3 ? value + 1 : value))),
  };
  const renderer = await WorldRenderer.create(document.createElement('canvas'));
  renderer.resize(VIEW, 1);
  const camera = new Camera({ viewport: VIEW, mode: 'centered', zoom });
  return (frame) => {
    camera.update({ x: middle + (moves ? 500 * Math.sin(frame / 60) : 0), y: middle }, 1 / 60);
    // A world at rest still ticks: each snapshot is new, and shares its numbers with the last.
    const moment = moves
      ? frame % 2
        ? { before, now: other }
        : { before: other, now: before }
      : { before: { ...before, tick: frame }, now: { ...before, tick: frame + 1 } };
    renderer.draw({ ...moment, alpha: 0.5 }, [{ camera, area: { x: 0, y: 0, ...VIEW } }], 1 / 60);
  };
}

async function bareSprites(count: number): Promise<(frame: number) => void> {
  const [renderer, stage] = [new WebGLRenderer(), new Container()];
  await renderer.init({ ...VIEW, skipExtensionImports: true });
  const sprites = Array.from({ length: count }, () =>
    stage.addChild(new Sprite({ texture: Texture.WHITE, anchor: 0.5, scale: 20 })),
  );
  return (frame) => {
    sprites.forEach((sprite, at) => {
      sprite.position.set((at % 60) * 21 + (frame % 2), at / 3 + (frame % 2));
      sprite.rotation = frame % 2;
    });
    renderer.render(stage);
  };
}

export async function measureDrawing(): Promise<Record<string, { times: number[]; calls: number }>> {
  const runners = Object.entries({
    'bare pixi sprites': await bareSprites(2000),
    Flingbox: await flingbox(2000, 64, 1, true),
    'Flingbox, at rest': await flingbox(2000, 64, 1, false),
    '64 x 64': await flingbox(100, 64, 1, true),
    '1,024 x 1,024': await flingbox(100, 1024, 1, true),
  }).map(([name, draw]) => ({ name, draw, times: [] as number[], calls: 0 }));
  // The page's clock is coarse, so each sample is the mean of a few frames.
  for (let frame = 0; frame < 1000; frame += 5) {
    for (const runner of runners) {
      const started = performance.now();
      drawCalls = 0;
      for (let at = 0; at < 5; at++) runner.draw(frame + at);
      if (frame < 200) continue;
      runner.times.push((performance.now() - started) / 5);
      runner.calls = Math.max(runner.calls, Math.ceil(drawCalls / 5));
    }
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  return Object.fromEntries(runners.map(({ name, times, calls }) => [name, { times, calls }]));
}
