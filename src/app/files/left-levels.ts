// What the user has made of the maps that were open before, for when one is dropped or chosen again.
import type { Tuning } from '../../levels/level-file/format.js';
import { type LevelSource, type TunedLevel, tuningOf } from '../../levels/level-file/tuned-level.js';
import { fileNameOf } from '../../levels/paths.js';
import type { Scene } from '../../scene/scene.js';
import { levelOfMap } from './opened-level.js';
import type { FileNote } from './opened.js';

/** `inFile` is as in a `FileNote`. */
type Left = { mapPath: string; source: LevelSource; tuning: Tuning; inFile: string };

/** Another game's map may have the same name, but hardly the same layers. */
function isAlike(a: LevelSource, b: LevelSource): boolean {
  if (a.kind !== 'map' || b.kind !== 'map') return a.kind === b.kind;
  // The parts of one project may use different layers.
  const [fewer, more] = [a, b]
    .map(({ map }) => map.parts?.defined ?? map.layers.map(({ name }) => name))
    .sort((one, other) => one.length - other.length);
  return 2 * fewer.filter((name) => more.includes(name)).length >= fewer.length;
}

/** A map may come by itself one time, and in its folder the next. */
function mayBeSameFile(a: string, b: string): boolean {
  return `/${a}`.endsWith(`/${b}`) || `/${b}`.endsWith(`/${a}`);
}

export class LeftLevels {
  /** The latest first. */
  #levels: Left[] = [];

  /** `opened` is unknown for a map that came back from a draft. */
  keep(opened: TunedLevel | undefined, scene: Scene, files: FileNote): void {
    const level = scene.map && files.map ? levelOfMap(opened, scene.map, scene.name, files) : opened;
    const mapPath = files.map ?? level?.source.path;
    if (!level || !mapPath || level.source.kind === 'scene') return;
    const { inFile = '' } = files;
    const others = this.#levels.filter((one) => one.mapPath !== mapPath || one.inFile !== inFile);
    this.#levels = [{ mapPath, source: level.source, tuning: tuningOf(level, scene), inFile }, ...others];
  }

  /**
   * What was last made of this map. A level file that came with it must be the one that the work began from,
   * since any other is the later change. `paths` are those of the files that came with it.
   */
  find(source: LevelSource, inFile: string | undefined, paths: string[]): Left | undefined {
    const { path = '' } = source;
    const isSameMap = ({ mapPath }: Left): boolean =>
      mapPath === path || (mayBeSameFile(mapPath, path) && !paths.includes(mapPath));
    return this.#levels.find(
      (one) => isSameMap(one) && isAlike(one.source, source) && (inFile ?? one.inFile) === one.inFile,
    );
  }

  forget(mapPath: string): void {
    this.#levels = this.#levels.filter((one) => fileNameOf(one.mapPath) !== fileNameOf(mapPath));
  }
}
