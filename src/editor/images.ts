// The user's pictures and sprite sheets. A scene holds each once, and for only as long as a body shows it.
import { isSameJson } from '../encoding/plain-data.js';
import type { Scene } from '../scene/scene.js';
import type { SpriteSheet } from '../scene/sheet.js';
import { changeIn, withField } from './edits.js';

/** Characters. A number after it still fits in a name. */
const LONGEST_NAME = 180;

/** `data` is a data URL. */
export type Art = { data: string; sheet?: SpriteSheet };

function withEntries<Key extends 'images' | 'sheets'>(
  scene: Scene,
  key: Key,
  entries: [string, unknown][],
): Scene {
  return withField(scene, key, (entries.length ? Object.fromEntries(entries) : undefined) as Scene[Key]);
}

/** With no sheet, the picture is shown whole. */
export function withSheet(scene: Scene, name: string, sheet: SpriteSheet | undefined): Scene {
  const entries = Object.entries({ ...scene.sheets, [name]: sheet });
  return withEntries(
    scene,
    'sheets',
    entries.filter(([, one]) => one),
  );
}

/** The scene with this picture in it, and the name that it has there. */
export function storeImage(scene: Scene, wanted: string, { data, sheet }: Art): [Scene, string] {
  const { images = {}, sheets } = scene;
  const twin = Object.keys(images).find((name) => images[name] === data && isSameJson(sheets?.[name], sheet));
  if (twin !== undefined) return [scene, twin];
  const stem = wanted.slice(0, LONGEST_NAME);
  let name = stem;
  for (let count = 2; name in images; count++) name = `${stem} ${count}`;
  return [withSheet({ ...scene, images: { ...images, [name]: data } }, name, sheet), name];
}

export function withImage(scene: Scene, ids: ReadonlySet<number>, wanted: string, art: Art): Scene {
  const [stored, name] = storeImage(scene, wanted, art);
  return { ...stored, bodies: changeIn(scene.bodies, ids, (body) => ({ ...body, image: name })) };
}

/** Drops the pictures whose last body has gone. One that no body showed may be there for a rule, so it stays. */
export function withoutDroppedImages(before: Scene, after: Scene): Scene {
  if (!after.images || before.bodies === after.bodies) return after;
  const [were, are] = [before, after].map(({ bodies }) => new Set(bodies.map(({ image }) => image)));
  const isKept = (name: string): boolean => are.has(name) || !were.has(name);
  if (Object.keys(after.images).every(isKept)) return after;
  const kept = (all: object = {}): [string, unknown][] =>
    Object.entries(all).filter(([name]) => isKept(name));
  return withEntries(withEntries(after, 'images', kept(after.images)), 'sheets', kept(after.sheets));
}
