import { outlinesOf, type Shape } from '../geometry/shape.js';
import { describeFault, findOutlineFault } from '../geometry/validity.js';
import { checkActData } from './act-data.js';
import type { SceneBody } from './body.js';
import type { Scene } from './scene.js';
import { ENEMY_ONLY } from './settings.js';
import { DataError, type Path } from '../error.js';

export function checkOutlines(shape: Shape, path: Path): void {
  if (shape.type !== 'polygon' && shape.type !== 'compound') return;
  for (const outline of outlinesOf(shape)) {
    const fault = findOutlineFault(outline);
    if (fault) throw new DataError(path, describeFault(fault));
  }
}

export function checkBody(body: SceneBody, path: Path): void {
  const stray = body.kind === 'player' && ENEMY_ONLY.find((name) => name in (body.settings ?? {}));
  if (stray) throw new DataError([...path, 'settings', stray], 'is a setting of enemies, not of players');
  if (body.kind !== 'prop') return;
  if (body.shape.type === 'line' && body.type === 'dynamic') {
    throw new DataError([...path, 'shape'], 'a line has no mass, so it cannot be dynamic');
  }
  checkOutlines(body.shape, [...path, 'shape']);
  checkActData(body, [...path, 'data']);
}

export function checkImage({ image }: SceneBody, { images = {} }: Scene, path: Path): void {
  if (image !== undefined && !Object.hasOwn(images, image))
    throw new DataError([...path, 'image'], `the scene's images have none called ${JSON.stringify(image)}`);
}
