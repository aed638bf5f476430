// Images for a map whose own files are no longer at hand, as after a reload.
import { checkFileSize } from '../../encoding/text.js';
import { Item } from '../../levels/item.js';
import { type TunedLevel, tuneLevel, tuningOf } from '../../levels/level-file/tuned-level.js';
import { ImageFiles } from '../../levels/tiled/images.js';
import { Warnings } from '../../levels/tiled/warnings.js';
import type { MapImage } from '../../scene/map.js';
import type { Scene } from '../../scene/scene.js';
import { Bundle, type NamedFile } from './bundle.js';
import { levelOfMap } from './opened-level.js';
import type { FileNote } from './opened.js';
import { imageWarningsOf, missingImagesOf } from './missing-images.js';

/** The edits in `scene` are kept. Undefined unless the files hold a missing image and no level. */
export async function withAddedImages(
  opened: TunedLevel | undefined,
  scene: Scene,
  given: NamedFile[],
  files?: FileNote,
): Promise<TunedLevel | undefined> {
  if (!scene.map) return undefined;
  const level = levelOfMap(opened, scene.map, scene.name, files);
  const { source } = level;
  const bundle = await Bundle.of(given);
  const isWanted = !bundle.levels.length && missingImagesOf(scene).some((name) => bundle.namesake(name));
  if (source.kind !== 'map' || !isWanted) return undefined;
  const images: MapImage[] = [];
  const reader = new ImageFiles(async (name) => {
    const file = bundle.namesake(name)?.file ?? new Blob();
    checkFileSize(name, file.size);
    return new Uint8Array(await file.arrayBuffer());
  }, new Warnings());
  for (const image of source.map.images) {
    const read = image.data ? undefined : await reader.read(new Item({ image: image.name }, scene.name));
    const data = read && reader.list[read.index].data;
    images.push(data ? { ...image, data } : image);
  }
  const map = { ...source.map, images };
  return tuneLevel({ ...source, map, warnings: imageWarningsOf({ ...scene, map }) }, tuningOf(level, scene));
}
