import ts from 'typescript';
import { expect, test } from 'vitest';
import { CameraRig } from '../../src/runtime/rig/camera-rig.js';
import { applyPreset, presetOf, PRESETS } from '../../src/app/camera-lab/presets.js';
import { rigSnippet } from '../../src/app/camera-lab/snippet.js';
import * as cameraEntry from '../../src/camera/index.js';
import { folderWith } from '../support/command.js';
import { builtIn, sceneWith } from '../support/play.js';

globalThis.matchMedia = () => ({ matches: false });
Object.assign(globalThis, { innerWidth: 900, innerHeight: 600, devicePixelRatio: 1.5 });
const rooms = await builtIn('rooms.json');

const tuned = Object.keys(PRESETS).map((name) => {
  const scene = { ...rooms, camera: applyPreset(name, rooms, { width: 900, height: 600 }) };
  const rig = new CameraRig(scene);
  rig.resize({ width: 900, height: 600 }, 1.5);
  rig.open(scene);
  rig.setScene({ ...scene, camera: { ...scene.camera, zoom: 1.25 } });
  return {
    name,
    scene,
    inApp: rig.camera,
    code: rigSnippet(rig),
  };
});

test('every snippet compiles under strict TypeScript', () => {
  const folder = folderWith(Object.fromEntries(tuned.map(({ name, code }) => [`${name}.ts`, code])));
  const paths = { 'flingbox/camera': [`${process.cwd()}/src/camera/index.ts`] };
  const options = {
    strict: true,
    noEmit: true,
    types: [],
    paths,
    lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
    target: ts.ScriptTarget.ES2022,
  };
  const program = ts.createProgram(
    tuned.map(({ name }) => `${folder}/${name}.ts`),
    options,
  );
  expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);
});

test.each(tuned)(
  'the snippet of $name moves exactly as the camera in the app does',
  ({ name, scene, inApp, code }) => {
    expect(presetOf(scene)).toBe(name);
    expect(code).toContain('viewport: { width: innerWidth, height: innerHeight }');
    const exports = {};
    new Function('exports', 'require', ts.transpile(code, { module: ts.ModuleKind.CommonJS }))(
      exports,
      () => cameraEntry,
    );
    const [copied, original] = [exports.camera, inApp].map((camera) => {
      camera.snapTo({ x: 600, y: 400 });
      return Array.from({ length: 400 }, (_, frame) => {
        const [x, y] = [1200 + 900 * Math.sin(frame / 50), 300 + 4 * frame];
        camera.update({ x, y, width: 44, height: 44, aim: { x: x + 200, y } }, frame % 3 ? 1 / 60 : 1 / 25);
        return camera.transform;
      });
    });
    expect(copied).toEqual(original);
  },
);

test.each([undefined, {}])(
  'a snippet has the zoom and margins that were fitted to a small picture; compared: %o',
  (comparison) => {
    const scene = sceneWith([{ kind: 'player', x: 900, y: 900 }]);
    const rig = new CameraRig(scene);
    rig.resize({ width: 525, height: 300 }, 1);
    rig.open(scene);
    rig.compare(comparison, undefined);
    // 525 px of the comfortable 700, and 26% of each span, up to 100 px.
    expect(rigSnippet(rig)).toContain('zoom: 0.75,');
    expect(rigSnippet(rig)).toContain('margin: { top: 78, right: 100, bottom: 78, left: 100 },');
  },
);
