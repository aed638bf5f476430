import { Container } from 'pixi.js';
import type { SimEvent } from '../rules/events.js';
import type { Snapshot } from '../rules/snapshot.js';
import type { Atlas } from './atlas.js';
import type { Costumes } from './costumes.js';
import type { Effects } from './effects.js';

/** Sparks and dust, whose code loads at the first event. Others that come while it loads show none. */
export class LazyEffects {
  readonly root = new Container();
  #effects?: Effects;
  #isAsked = false;

  constructor(
    private readonly atlas: Atlas,
    private readonly costumes: Costumes,
  ) {}

  /** `earlier` is from before the event. */
  show(event: SimEvent, snapshot: Snapshot, earlier: Snapshot): void {
    if (this.#isAsked) return this.#effects?.show(event, snapshot, earlier);
    this.#isAsked = true;
    import('./effects.js').then(
      ({ Effects }) => {
        if (this.root.destroyed) return;
        this.#effects = new Effects(this.atlas, this.costumes);
        this.root.addChild(this.#effects.root);
        this.#effects.show(event, snapshot, earlier);
      },
      // A game plays as well without them.
      () => {},
    );
  }

  /** Returns whether the picture changed. */
  advance(dt: number): boolean {
    return !!this.#effects?.advance(dt);
  }

  clear(): void {
    this.#effects?.clear();
  }
}
