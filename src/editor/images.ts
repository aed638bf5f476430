// The user's pictures. A scene holds each once, and for only as long as a body shows it.
import type { Scene } from '../scene/scene.js';
import { changeIn, withField } from './edits.js';

/** Characters. A number after it still fits in a name. */
const LONGEST_NAME = 180;

/** The scene with this picture in it, and the name that it has there. */
export function storeImage(scene: Scene, wanted: string, data: string): [Scene, string] {
  const { images = {} } = scene;
  const twin = Object.keys(images).find((name) => images[name] === data);
  if (twin !== undefined) return [scene, twin];
  const stem = wanted.slice(0, LONGEST_NAME);
  let name = stem;
  for (let count = 2; name in images; count++) name = `${stem} ${count}`;
  return [{ ...scene, images: { ...images, [name]: data } }, name];
}

export function withImage(scene: Scene, ids: ReadonlySet<number>, wanted: string, data: string): Scene {
  const [stored, name] = storeImage(scene, wanted, data);
  return { ...stored, bodies: changeIn(scene.bodies, ids, (body) => ({ ...body, image: name })) };
}

/** Drops the pictures whose last body has gone. One that no body showed may be there for a rule, so it stays. */
export function withoutDroppedImages(before: Scene, after: Scene): Scene {
  if (!after.images || before.bodies === after.bodies) return after;
  const [were, are] = [before, after].map(({ bodies }) => new Set(bodies.map(({ image }) => image)));
  const all = Object.entries(after.images);
  const kept = all.filter(([name]) => are.has(name) || !were.has(name));
  if (kept.length === all.length) return after;
  return withField(after, 'images', kept.length ? Object.fromEntries(kept) : undefined);
}
