import { Container } from 'pixi.js';
import { entityAt } from '../rules/shown-entity.js';
import { indexOf, type Moment, poseAt } from '../rules/snapshot.js';
import type { Origin } from '../scene/origin.js';
import { shapeOf } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import { unitOf } from '../scene/settings.js';
import { TICK } from '../sim/tick.js';
import { createActorView, type Wardrobe } from './actor-views.js';
import type { OwnSprites } from './own/own-sprites.js';
import { SpriteView } from './own/sprite-view.js';

const ALPHA = 0.4;

type Figure = { show(moment: Moment): void; destroy(): void };

/** The players of another run, see-through, in the art that they have in this one. With no player it shows all that moves. */
export class GhostView {
  /** Gives the other run at the time of a moment of this one. */
  source?: { at(moment: Moment): Moment | undefined };
  #drawn?: Moment;
  #root?: Container;
  readonly #figures = new Map<Origin, Figure>();

  /** Returns whether the picture may have changed. */
  update(present: Moment, parent: Container, wardrobe: Wardrobe, own?: OwnSprites): boolean {
    try {
      return this.#draw(this.source?.at(present), parent, wardrobe, own);
    } catch (error) {
      // A rule or a sprite that fails in the ghost's run must not stop the player's.
      this.source = undefined;
      reportError(error);
      return true;
    }
  }

  #draw(moment: Moment | undefined, parent: Container, wardrobe: Wardrobe, own?: OwnSprites): boolean {
    if (moment === this.#drawn && this.#root?.parent === parent) return false;
    this.#drawn = moment;
    // A renewed atlas takes all the sprites with it.
    if (this.#root?.parent !== parent) {
      this.#figures.clear();
      this.#root = parent.addChild(new Container({ alpha: ALPHA }));
    }
    const { players = [], cast = [] } = moment?.now ?? {};
    const shown = new Set(players.length ? players.map(({ origin }) => origin) : cast);
    for (const [origin, figure] of this.#figures) {
      if (shown.has(origin)) continue;
      figure.destroy();
      this.#figures.delete(origin);
    }
    if (!moment) return true;
    for (const origin of shown) {
      const figure =
        this.#figures.get(origin) ??
        ownFigure(origin, moment, this.#root, own) ??
        stockFigure(origin, moment.now.scene, this.#root, wardrobe);
      this.#figures.set(origin, figure);
      figure.show(moment);
    }
    return true;
  }
}

/** A single pixi object serves only the real body, so its ghost has the stock art. */
function ownFigure(origin: Origin, first: Moment, root: Container, own?: OwnSprites): Figure | undefined {
  const sprite = own?.spriteOf(origin) ?? own?.sheets.spriteOf(origin);
  if (!sprite || sprite.source instanceof Container) return undefined;
  const { scene } = first.now;
  const view = new SpriteView(sprite, entityAt(first, origin), shapeOf(origin, scene), unitOf(scene));
  root.addChild(view.root);
  return {
    show: (moment) => view.show(entityAt(moment, origin), moment.now.tick * TICK, moment.now),
    destroy: () => view.destroy(),
  };
}

function stockFigure(origin: Origin, scene: Scene, root: Container, wardrobe: Wardrobe): Figure {
  // It is on no stage, so that a ghost has no health bar and no shadow.
  const unseen = new Container();
  const groups = {
    fixed: root,
    props: root,
    enemies: root,
    bullets: root,
    player: root,
    shadows: unseen,
    bars: unseen,
  };
  const view = createActorView(origin, {
    ...wardrobe,
    isOwn: () => false,
    groups,
    scene,
    withShadows: false,
    lit: [],
    players: [],
  });
  return {
    show(moment): void {
      const pose = poseAt(moment, origin.id);
      if (pose) view.place(pose.x, pose.y, pose.angle, moment, indexOf(moment.now, origin.id) ?? 0);
    },
    destroy: () => view.sprites.forEach((sprite) => sprite.destroy()),
  };
}
