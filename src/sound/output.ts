import type { Rect } from '../math/rect.js';
import type { SimEvent } from '../rules/events.js';
import type { Snapshot } from '../rules/snapshot.js';
import { cuesOf } from './cues.js';
import { Mixer } from './mixer.js';
import type { Samples } from './sounds.js';
import { pageContext } from './stock.js';

/** Milliseconds that audio may take to start. If it takes longer, the browser is holding it back. */
const STARTING = 250;

/** One game's way from events to the loudspeakers. Import it only after a gesture, since that starts the page's audio. */
export class Output extends Mixer {
  #resumedAt = 0;

  constructor(own?: Samples) {
    super(pageContext, own);
    this.resume();
  }

  /** Call on a gesture. A browser may have held the audio back, or stopped it for a phone call. */
  resume(): void {
    this.#resumedAt = performance.now();
    if (pageContext.state !== 'running') void pageContext.resume();
  }

  playEvents(events: readonly SimEvent[], snapshot: Snapshot, views: readonly Rect[]): void {
    // What is started while the audio is held back would all sound at once later.
    if (pageContext.state !== 'running' && performance.now() - this.#resumedAt > STARTING) return;
    for (const cue of cuesOf(events, snapshot, views)) this.play(cue);
  }
}
