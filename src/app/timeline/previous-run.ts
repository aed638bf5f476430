import type { Recording } from '../../replay/write-recording.js';
import type { Tape } from '../../replay/tape.js';
import type { PlayerInput } from '../../rules/input.js';
import type { App } from '../app.js';
import { attempt } from '../../dom/attempt.js';
import { recordingOf, saveRecording } from './recording-file.js';

/** In sessionStorage, which outlives a reload. It holds a recording. */
const KEY = 'flingbox-previous-run';

function isActive({ move, fire, jump, dash, grabs, launch, actions }: PlayerInput): boolean {
  return !!(move?.x || move?.y || fire || jump || dash || grabs?.length || launch || actions);
}

/** Whether the user did anything in it. A run that was only watched can be had again. */
export function wasPlayed({ inputs }: Tape): boolean {
  return inputs.some(
    (input) => input.add ?? [input, ...(input.players ?? [])].some((one) => one && isActive(one)),
  );
}

/** Keeps the last played run that a reset, an edit, a branch, another scene or a reload has replaced. */
export class PreviousRun {
  /** Packing a long run takes time, so it waits until the recording is wanted. */
  #pack?: () => Recording;
  #isExplained = false;

  constructor(private readonly app: App) {
    const { session } = app.runtime;
    app.doc.leavingRun.listen(() => this.#replace(session.run.whole()));
    app.shell.watch(() => {
      const { replaced } = session.run;
      session.run.replaced = undefined;
      if (replaced) this.#replace(replaced);
    });
    if (app.wholePage) this.#outliveReloads();
  }

  get exists(): boolean {
    return !!this.#pack;
  }

  save(): void {
    if (this.#pack) saveRecording(this.#pack());
  }

  #keep(tape: Tape): boolean {
    const { scene } = this.app.doc;
    const isWanted = wasPlayed(tape) && !this.app.doc.isDemo(tape);
    if (isWanted) this.#pack = (): Recording => recordingOf(tape, scene);
    return isWanted;
  }

  /** Once is enough to learn the rule, and a game is reset often. */
  #replace(tape: Tape): void {
    if (!this.#keep(tape) || this.#isExplained) return;
    this.#isExplained = true;
    const text = 'The last run that you played can still be saved, from the File menu.';
    this.app.notices.show('info', text, undefined, 'run');
  }

  #outliveReloads(): void {
    const stored = attempt(() => JSON.parse(sessionStorage.getItem(KEY) ?? '') as Recording);
    if (stored) this.#pack = (): Recording => stored;
    window.addEventListener('pagehide', () => {
      const { session } = this.app.runtime;
      // An opened recording comes back by itself.
      if (!session.isWatching) this.#keep(session.run.whole());
      attempt(() => {
        sessionStorage.removeItem(KEY);
        if (this.#pack) sessionStorage.setItem(KEY, JSON.stringify(this.#pack()));
      });
    });
  }
}
