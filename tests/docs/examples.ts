// Which blocks of the manual make up each example. An example is written to a file of its name, and run from there.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../support/command.js';
import { STONES } from './given.js';
import { blockWith } from './pages.js';

/**
 * `blocks` has a text that only that block of the page holds. `given` goes before them, with the names that the page's text
 * assumes, and `then` after them, to export what a test looks at. A name that is only declared is a global that the test sets.
 */
const example = (page, blocks, { given = '', then = '' } = {}) => ({ page, blocks, given, then });

const ELEMENT = 'declare const element: HTMLElement;';
const SCENE = "declare const scene: import('flingbox').SceneSource;";
const WORLD = "declare const world: import('planck').World;";
const onMountGame = (blocks, given = '') =>
  example('docs/game.md', blocks, {
    given: `import { mountGame } from 'flingbox/game'; ${ELEMENT} ${SCENE} ${given}`,
    then: 'export { game };',
  });

/** Files of data. examples.test.ts opens them. */
export const DATA = {
  'level.json': example('docs/scene-format.md', ['"version": 1']),
  'moves.json': example('docs/characters.md', ['"airJumps"']),
  'sheets.json': example('docs/animation.md', ['"hero.png": {']),
  'maps/cave.flingbox.json': example('docs/level-file.md', ['"flingbox-level"']),
  'room.txt': example('docs/levels.md', ['#P.T.E#']),
};

/** These are Vitest tests themselves. examples.test.ts runs them. */
export const TESTS = {
  'stars-test': example('docs/rules.md', ['running under each star'], {
    given: "import { scene, stars } from './stars.js';",
  }),
  'route-test': example('docs/routes.md', ["test('the level can be finished'"]),
  'walk-test': example('docs/testing.md', ['the player walks']),
  'flick-test': example('docs/testing.md', ['a flick flings']),
  'rollback-test': example('docs/saves.md', ['checkRollback(']),
  'misses-test': example('docs/game.md', ['three misses lose'], {
    given: "import { stones as scene } from './my-game.js'; import { threeShots } from './three-shots.js';",
  }),
};

/** examples.test.ts runs these, and checks what their text claims. */
export const IN_NODE = {
  stars: example('docs/rules.md', ['export const scene', 'export const stars', 'export const autoRun'], {
    then: `// @ts-expect-error The state's type is inferred, so a misspelt field is caught.
      export const misspelt = (game: import('flingbox').Simulation) => game.stateOf(stars).mised;`,
  }),
  boost: example('docs/game.md', ['export const boost']),
  'three-shots': example('docs/game.md', ['export const threeShots']),
  'own-moves': example('docs/routes.md', ['superJump'], {
    given: `${SCENE} declare const rules: import('flingbox').Rule[];`,
    then: 'export { recording };',
  }),
  tutorial: example('docs/tutorial.md', ['export const levels']),
  wings: example('docs/tutorial.md', ['export const wings']),
  saves: example('docs/saves.md', ['saved.toBytes()'], { then: 'export { simulation, elsewhere };' }),
  'record-anew': example('docs/testing.md', ['inputsOf(old)']),
  'scene-types': example('docs/package.md', ['SceneSource'], { then: 'export { simulation, room };' }),
  'load-map': example('docs/levels.md', ['await loadLevel('], { then: 'export { scene };' }),
  'load-level-file': example('docs/level-file.md', ['await loadLevel('], {
    then: 'export { scene, warnings };',
  }),
  'tiled-reference': example('docs/tiled.md', ['Lever'], { then: 'export { bridge };' }),
  'ldtk-reference': example('docs/ldtk.md', ['Lever'], { then: 'export { gate };' }),
  overlap: example('docs/polygons.md', ['polygonsOverlap'], { then: 'export { touching, apart };' }),
  'polygon-body': example('docs/polygons.md', ['addPolygonFixtures'], { then: 'export { body };' }),
  'save-world': example('docs/physics.md', ['between steps'], { given: WORLD }),
  'readme-physics': example('README.md', ['addScene('], {
    given: `${WORLD} ${SCENE} declare const body: import('planck').Body;`,
    then: 'export { hero, saved };',
  }),
  'scene-camera': example('docs/camera.md', ['cameraOptionsOf('], { then: 'export { camera };' }),
  // Phaser is too large to install for one example, so these stand for the little of it that is used.
  phaser: example('docs/camera.md', ['Phaser.'], {
    given: `declare namespace Phaser.GameObjects { type Sprite = Record<'x' | 'y' | 'displayWidth' | 'displayHeight', number> }
      declare namespace Phaser.Cameras.Scene2D {
        interface Camera { width: number; height: number; setZoom(zoom: number): this; centerOn(x: number, y: number): this }
      }`,
  }),
  match: example('docs/online.md', ["name: 'Ben'"], { then: 'export { ben };' }),
};

/** tests/browser/docs.test.ts runs these on the build. */
export const IN_A_PAGE = {
  'readme-game': example('README.md', ['mountGame('], {
    given: `${ELEMENT} declare const myRule: import('flingbox').Rule;`,
  }),
  'first-game': example('docs/game.md', ["await fetchLevel('levels/cave.tmx')"], {
    then: 'export { game };',
  }),
  sequence: onMountGame(["title: 'Fox run'"]),
  ghost: onMountGame(['game.ghost(']),
  sprites: example('docs/game.md', ['export const sprites']),
  actions: onMountGame(['shield: {']),
  players: onMountGame(['players: 2']),
  crane: onMountGame(
    ['Steer the crane'],
    `const [trolley, hook] = scene.bodies!;
     export const crane = { name: 'crane', start: () => ({ held: [0, 0] }),
       before: (_: unknown, state: { held: number[] }, { move, actions }: import('flingbox').RuleInput) =>
         void (state.held = [move?.x ?? 0, Number(actions?.grab ?? 0)]) };`,
  ),
  slingshot: onMountGame(['grab: ('], "import { threeShots } from './three-shots.js';"),
  'game-or-sandbox': onMountGame(
    ["'?sandbox'"],
    `import { sprites } from './sprites.js'; import { boost } from './boost.js';
     const rules = [boost], actions = { boost: 'Shift' };`,
  ),
  'online-game': example('docs/online.md', ['mountGame('], {
    given: `${ELEMENT} ${SCENE} import { boost } from './boost.js'; const rules = [boost];`,
    then: 'export { game };',
  }),
  sandbox: example('docs/library.md', ['mountSandbox('], { then: 'export { sandbox as game };' }),
  'canvas-camera': example('docs/camera.md', ['requestAnimationFrame'], {
    then: 'export { camera, player };',
  }),
  'camera-lab': example('docs/camera.md', ['mountCameraLab('], {
    given: `import { camera } from './canvas-camera.js'; ${ELEMENT}`,
    then: 'export { camera };',
  }),
  'own-world': example('docs/physics.md', ['physics.addScene(']),
};

/** tests/browser/media.test.ts runs these, since it has the art and the sounds. */
export const WITH_MEDIA = {
  animation: example('docs/animation.md', ['export const sprites', 'export const poses'], {
    given: ELEMENT + SCENE,
  }),
  sound: example('docs/sound.md', ['const bell'], { given: ELEMENT + SCENE }),
};

export const PROGRAMS = { ...TESTS, ...IN_NODE, ...IN_A_PAGE, ...WITH_MEDIA };

export const sourceOf = ({ page, blocks, given, then }) =>
  [given, ...blocks.map((text) => blockWith(page, text)), then].join('\n').trim();

/** Fills a folder with every example, and with the modules that they import. */
export function writeExamples(folder) {
  rmSync(folder, { recursive: true, force: true });
  for (const [name, one] of Object.entries(DATA)) writeFiles(folder, { [name]: sourceOf(one) });
  for (const [name, one] of Object.entries(PROGRAMS)) writeFiles(folder, { [`${name}.ts`]: sourceOf(one) });
  cpSync('template/src/combo.ts', join(folder, 'combo.ts'));
  writeFiles(folder, {
    'my-game.ts': `import { stars } from './stars.js';
      export { scene } from './stars.js';
      export const rules = [stars];
      export const stones: import('flingbox').SceneJson = ${JSON.stringify(STONES)};`,
  });
}
