import type { Scene } from '../../scene/scene.js';

/** The names of the image files that a scene's map lacks. LDtk's built-in icons are empty too, but are no files. */
export function missingImagesOf({ map }: Scene): string[] {
  const missing = map?.images.filter(
    ({ name, data }) => !data && /\.(png|jpe?g|gif|webp|bmp|svg)$/i.test(name),
  );
  return [...new Set(missing?.map(({ name }) => name))];
}

export function imageWarningsOf(scene: Scene): string[] {
  const names = missingImagesOf(scene);
  return names.length ? [`Missing images are drawn as plain colours: ${names.join(', ')}`] : [];
}
