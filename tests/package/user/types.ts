// It only has to compile. Each expected error shows that a type is not `any`.
import * as flingbox from 'flingbox';
import { mountSandbox } from 'flingbox/app';
import { Camera } from 'flingbox/camera';
import { mountGame } from 'flingbox/game';
import { addScene, createUnits } from 'flingbox/physics';
import { World } from 'planck';
import machines from './machines.json' with { type: 'json' };
import map from './map.json' with { type: 'json' };
import recording from './recording.json' with { type: 'json' };
import rooms from './rooms.json' with { type: 'json' };
import slingshot from './slingshot.json' with { type: 'json' };

const { loadLevel, Recorder, replay, Simulation } = flingbox;

declare const read: flingbox.ReadFile;
declare const progress: flingbox.Progress;
const level: flingbox.Level = await loadLevel('a.tmx', read, progress);
const shape: flingbox.Shape = { type: 'circle', radius: 1 };
const bounds: flingbox.Rect = { x: 0, y: 0, width: 9, height: 9 };
const source: flingbox.SceneSource = {
  version: 1,
  bounds,
  bodies: [{ id: 1, kind: 'prop', shape, x: 0, y: 0 }],
};
const parts: [flingbox.SceneBody, flingbox.SceneJoint] = [level.scene.bodies[0], level.scene.joints[0]];
parts[0].kind satisfies 'player' | 'enemy' | 'prop';

// A tuple, since in a list one scene's type could swallow another's.
for (const scene of [machines, map, rooms, slingshot, source, level.scene] as const) {
  new Simulation(scene);
  new Recorder(scene);
  addScene(new World(), scene);
  flingbox.findRoute(scene);
  replay(recording, { scene });
  await mountGame(document.body, { scene });
  await mountSandbox(document.body, { scene });
}

// @ts-expect-error A scene has bounds.
new Simulation({ version: 1 });
// @ts-expect-error A width is a number.
new Simulation({ ...rooms, bounds: { ...bounds, width: '9' } });
// @ts-expect-error A scene that is written as a `SceneSource` keeps its exact words.
source.bodies = [{ id: 1, kind: 'plaeyr', x: 0, y: 0 }];
// @ts-expect-error It is a string.
Simulation.prototype.hash() satisfies number;
// @ts-expect-error It is a point.
Camera.prototype.center satisfies number;
// @ts-expect-error It is a point.
createUnits().toMeters({ x: 1, y: 1 }) satisfies number;
// @ts-expect-error It is a promise.
mountGame(document.body, { scene: rooms }) satisfies number;
// @ts-expect-error It is a promise.
mountSandbox(document.body) satisfies number;
