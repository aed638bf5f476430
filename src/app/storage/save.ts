import type { Scene } from '../../scene/scene.js';
import { stringifyScene } from '../../scene/stringify.js';
import { download } from '../../ui/download.js';

/** Letters and digits only, which every file system takes. */
export function fileStemOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['scene'];
  return [...words.join('-')].slice(0, 60).join('');
}

export function saveScene(scene: Scene): void {
  download(`${fileStemOf(scene.name)}.json`, stringifyScene(scene));
}
