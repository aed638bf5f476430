import { addStyles, button } from '../dom/elements.js';
import { svgIcon } from '../dom/svg-icon.js';
import type { Rect } from '../math/rect.js';
import type { SimEvent } from '../rules/events.js';
import type { Snapshot } from '../rules/snapshot.js';
import type { Output } from '../sound/output.js';
import { isMuted, muting, setMuted } from '../sound/mute.js';
import type { Samples, Sounds } from '../sound/sounds.js';
import styles from './speaker.css?inline';
import type { Surface } from './surface.js';

const CONE = 'M3 9v6h4l5 4V5L7 9z';
const ICONS = {
  on: `${CONE}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  off: `${CONE}M16 9.5l5 5M21 9.5l-5 5`,
};
/** A browser lets sound start on a key or a mouse's press, but only on a finger's release. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup'];
/** Milliseconds. What waited longer than this for the sound's code would no longer match the picture. */
const LATEST = 250;

/** Once a player has touched one game, the next on the page needs no gesture of its own. */
let hasHadGesture = false;

function addMuteButton({ element, overlay, signal }: Surface): void {
  const control = button('', () => setMuted(!isMuted()), { class: 'fb-mute', 'aria-label': 'Mute' });
  const show = (): void => {
    control.replaceChildren(svgIcon(isMuted() ? ICONS.off : ICONS.on));
    control.title = isMuted() ? 'Turn the sound on' : 'Turn the sound off';
    control.ariaPressed = String(isMuted());
  };
  // The keys stay with the game, or Space would press the button again.
  control.addEventListener('mousedown', (event) => {
    event.preventDefault();
    element.focus({ preventScroll: true });
  });
  show();
  muting.addEventListener('change', show, { signal });
  addStyles(styles, signal);
  overlay.after(control);
  signal.addEventListener('abort', () => control.remove());
}

/** A game's sound and its mute button. The code that makes sound loads at the first gesture. */
export class Speaker {
  #output?: Output;
  #loading?: Promise<unknown>;

  private constructor(
    private readonly surface: Surface,
    private readonly own?: Samples,
  ) {
    const { scope, wholePage, signal } = surface;
    if (signal.aborted) return;
    addMuteButton(surface);
    const wake = (): void => this.#wake();
    for (const type of GESTURES)
      (wholePage ? window : scope).addEventListener(type, wake, { signal, capture: true });
    // A page first hears of a gamepad when one of its buttons is pressed.
    window.addEventListener('gamepadconnected', wake, { signal });
    muting.addEventListener('change', () => (isMuted() ? this.hush() : wake()), { signal });
    signal.addEventListener('abort', () => this.#output?.destroy());
    if (hasHadGesture) wake();
  }

  static async create(surface: Surface, sounds: Sounds | undefined, hasRules: boolean): Promise<Speaker> {
    const own = sounds
      ? await (await import('../sound/load-sounds.js')).loadSounds(sounds, hasRules)
      : undefined;
    return new Speaker(surface, own);
  }

  /** `views` are the parts of the world that show. */
  play(events: readonly SimEvent[], snapshot: Snapshot, views: readonly Rect[]): void {
    const asked = performance.now();
    void this.#loading?.then(() => {
      if (!isMuted() && performance.now() - asked < LATEST) this.#output?.playEvents(events, snapshot, views);
    });
  }

  hush(): void {
    this.#output?.hush();
  }

  #wake(): void {
    hasHadGesture = true;
    if (isMuted()) return;
    this.#output?.resume();
    this.#loading ??= import('../sound/output.js').then(
      ({ Output }) => this.surface.signal.aborted || (this.#output = new Output(this.own)),
      // A game plays as well without sound.
      () => {},
    );
  }
}
