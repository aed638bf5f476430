import type { Point } from '../../math/point.js';
import { readRecording } from '../../replay/recording.js';
import type { Recording } from '../../replay/write-recording.js';
import { actsIn } from '../../runtime/handling.js';
import type { Scene } from '../../scene/scene.js';
import type { App } from '../app.js';
import { isSameWorld } from '../document/compare.js';
import { wasPlayed } from '../timeline/previous-run.js';
import { addCard, type CardAction } from './card.js';
import { Check, type Phase } from './check.js';
import { drawMarks, nearMissOf } from './marks.js';
import { Shading } from './shading.js';
import { startThread } from './threads.js';
import { type Verdict, verdictOf } from './wording.js';

/** Milliseconds without an edit before the search starts again. A drag edits in every frame. */
const QUIET = 200;

type Shown = { scene: Scene; check: Check; shading: Shading; missesVisited: number };

/** Keeps a check of the open scene on screen, and starts it over whenever that scene changes. */
export class LevelCheck {
  #shown?: Shown;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly app: App) {
    const { doc, shell } = app;
    doc.edited.listen(() => this.#followScene());
    doc.opened.listen(({ isReload }) => (isReload ? this.#followScene() : this.#close()));
    shell.signal.addEventListener('abort', () => this.#close());
    app.gizmos.unshift({
      draw: (brush, { camera }): void => {
        if (!this.#shown) return;
        const { shading, check, scene } = this.#shown;
        shading.draw(brush, camera);
        drawMarks(brush, camera, check.findings, scene.player.radius);
      },
    });
    addCard(shell, {
      contentNow: () => this.#content(),
      actions: this.#actions(),
      close: () => this.#close(),
    });
  }

  get isShown(): boolean {
    return !!this.#shown;
  }

  toggle(): void {
    if (this.#shown) this.#close();
    else this.#start(0);
  }

  #start(delay: number): void {
    this.#close();
    const { doc, runtime } = this.app;
    const { scene } = doc;
    const actions = runtime.actions.map(({ name }) => name);
    const job = { scene, rules: runtime.session.rules, actions, grab: this.app.grab };
    const check = new Check((signal) => startThread(job, signal));
    this.#shown = { scene, check, shading: new Shading(check.findings, scene.bounds), missesVisited: 0 };
    this.#timer = setTimeout(() => check.findings.phase === 'searching' && void check.search(), delay);
  }

  #close(): void {
    clearTimeout(this.#timer);
    this.#shown?.check.close();
    this.#shown = undefined;
  }

  #followScene(): void {
    if (this.#shown && !isSameWorld(this.#shown.scene, this.app.doc.scene)) this.#start(QUIET);
  }

  #content(): (Verdict & { progress?: number }) | undefined {
    if (!this.#shown) return undefined;
    const { findings } = this.#shown.check;
    const acts = actsIn(this.#shown.scene);
    const canBeWon = acts.has('goal') || acts.has('target') || this.app.runtime.session.rules.length > 0;
    const progress = findings.phase === 'searching' ? findings.ticks / findings.budget : undefined;
    return { ...verdictOf(findings, canBeWon), progress };
  }

  /** The places that "Show a miss" goes round. */
  #misses(): Point[] {
    const findings = this.#shown?.check.findings;
    if (!findings || findings.phase === 'searching' || findings.phase === 'failed') return [];
    const nearMiss = nearMissOf(findings);
    return nearMiss ? [nearMiss, ...findings.missed] : findings.missed;
  }

  #lookAtNextMiss(): void {
    const misses = this.#misses();
    if (this.#shown && misses.length)
      this.app.runtime.rig.lookAt(misses[this.#shown.missesVisited++ % misses.length]);
  }

  #play(recording: Recording | undefined): void {
    if (!recording) return;
    const { doc, notices, runtime } = this.app;
    const run = runtime.session.run.whole();
    const isUsersRun = wasPlayed(run) && !doc.isDemo(run);
    doc.showDemo(readRecording(recording));
    const text = 'The route has taken the place of your run. The File menu can still save that run.';
    if (isUsersRun) notices.show('info', text, undefined, 'run');
  }

  #actions(): CardAction[] {
    const { doc, runtime } = this.app;
    const isIn = (phase: Phase) => (): boolean => this.#shown?.check.findings.phase === phase;
    const search = (): void => void this.#shown?.check.search();
    const route = (): Recording | undefined => this.#shown?.check.findings.recording;
    const isWatchingRoute = (): boolean => runtime.session.isWatching && doc.isDemo(runtime.session.run.tape);
    return [
      {
        label: 'Cancel',
        tip: 'Stop the search, and keep what it has found',
        isOffered: isIn('searching'),
        run: () => this.#shown?.check.cancel(),
      },
      {
        label: 'Play the route',
        tip: 'Watch the way that was found, on the timeline',
        isOffered: () => !!route() && !isWatchingRoute(),
        run: () => this.#play(route()),
      },
      {
        label: 'Play it yourself',
        tip: 'Leave the route, and start the level again',
        isOffered: isWatchingRoute,
        run(): void {
          doc.restart();
          runtime.session.resume();
        },
      },
      {
        label: 'Show a miss',
        tip: 'Look at the next thing that was not reached',
        isOffered: () => this.#misses().length > 0,
        run: () => this.#lookAtNextMiss(),
      },
      {
        label: 'Search on',
        tip: 'Go on from where the search stopped',
        isOffered: isIn('cancelled'),
        run: search,
      },
      { label: 'Search longer', tip: 'Go on, with a larger budget', isOffered: isIn('budget'), run: search },
      {
        label: 'Try again',
        tip: 'Start the check again',
        isOffered: isIn('failed'),
        run: () => this.#start(0),
      },
    ];
  }
}
