import type { Scene } from '../../scene/scene.js';
import { settingsIn } from '../../scene/settings.js';
import { type Digest, digestOf, textOfDigest } from '../../state/digest.js';
import type { RuleStamp } from '../version.js';

/** What a run cannot change in a scene, as far as it bears on the run. Its name, camera and pictures do not. */
function constantsOf({ bounds, edges, without, data, spawners, tiles, map }: Scene): unknown {
  const kinds = map?.tiles.map(({ shapes, slope, solid, type, class: name, data }) => [
    shapes,
    slope,
    solid,
    type,
    name,
    data,
  ]);
  const layout = map && [
    map.x,
    map.y,
    map.columns,
    map.rows,
    map.cellWidth,
    map.cellHeight,
    map.levels,
    map.layers,
    kinds,
  ];
  return [bounds, edges, without?.toSorted(), data, spawners, tiles, layout];
}

/** What all the saves of one simulation have in common. */
export class GameIdentity {
  #constants?: Digest;
  #sceneDigest?: string;

  /** `base` is the scene that the run began with, and `tables` are the store's names. */
  constructor(
    readonly base: Scene,
    readonly ownRules: readonly RuleStamp[],
    readonly tables: readonly string[],
  ) {}

  /** It goes into every hash. */
  get constants(): Digest {
    return (this.#constants ??= digestOf(constantsOf(this.base)));
  }

  /** Bytes name their scene by it. */
  get sceneDigest(): string {
    const { base } = this;
    return (this.#sceneDigest ??= textOfDigest(
      digestOf([this.constants, settingsIn(base), base.bodies, base.joints]),
    ));
  }

  /** The rows that a table has in the scene itself, by key. Bytes hold only what differs from these. */
  sceneRowsOf(table: string): Map<number, unknown> {
    const items = table === 'origins' ? this.base.bodies : table === 'joints' ? this.base.joints : [];
    return new Map(items.map((item): [number, unknown] => [item.id, item]));
  }
}
