import type { Camera } from '../../camera/camera.js';
import type { Editor } from '../../editor/editor.js';
import { missingFrom, temporaryProps, withProps } from '../../editor/temporary.js';
import { type Brush, stroke, traceShape } from '../../render/art/brush.js';
import { INK } from '../../render/art/palette.js';
import type { SceneProp } from '../../scene/body.js';
import { poseAt, type Snapshot } from '../../rules/snapshot.js';
import type { App } from '../app.js';

const TOPIC = 'temporary';

function wordsFor(count: number, areShowing: boolean): { text: string; label: string } {
  const things = count === 1 ? '1 thing drawn while playing is' : `${count} things drawn while playing are`;
  const text = areShowing
    ? `${things} temporary: not saved with the scene, and gone after a reset or an edit.`
    : `${things} not in the scene.`;
  return { text, label: count === 1 ? 'Keep it' : 'Keep them' };
}

/** Marks what was drawn while playing, says that it is temporary, and offers to put it into the scene. */
export class TemporaryThings {
  /** The last moment that showed any. The offer outlasts the run, until it is taken or dismissed. */
  #last?: Parameters<typeof temporaryProps>;
  /** Those of the cast that is showing. Their places are out of date. */
  #showing: SceneProp[] = [];
  #cast?: Snapshot['cast'];
  /** What the notice last said. */
  #said?: string;
  #isDismissed = false;

  constructor(
    private readonly app: App,
    private readonly editor: Editor,
  ) {
    app.gizmos.push({ draw: (brush, { camera }) => this.#draw(brush, camera) });
    app.shell.watch(() => this.#look());
    app.doc.opened.listen(({ isReload }) => isReload || this.forget());
    app.doc.restarted.listen(() => (this.#isDismissed = false));
    app.doc.exported.listen(() => {
      if (!this.#showing.length) return;
      this.#isDismissed = false;
      this.#said = undefined;
      this.#offer();
    });
  }

  /** Those that the scene still lacks, where they were last seen. */
  #waiting(): SceneProp[] {
    return this.#last ? missingFrom(this.app.doc.scene, temporaryProps(...this.#last)) : [];
  }

  #look(): void {
    const { moment, isWatching, isEditing, run } = this.app.runtime.session;
    const { now } = moment;
    const hasChanged = now.cast !== this.#cast;
    if (hasChanged) this.#showing = isWatching || isEditing ? [] : temporaryProps(now, run.added);
    this.#cast = now.cast;
    if (this.#showing.length) this.#last = [now, run.added];
    if (hasChanged && this.#last) this.#offer();
  }

  #offer(): void {
    const count = this.#waiting().length;
    const areShowing = this.#showing.length > 0;
    if (!count || (this.#isDismissed && !areShowing)) return this.forget();
    const { text, label } = wordsFor(count, areShowing);
    if (this.#isDismissed || text === this.#said) return;
    this.#said = text;
    const dismissed = (): void => {
      this.#isDismissed = true;
      if (!this.#showing.length) this.forget();
    };
    this.app.notices.show('info', text, { label, run: () => this.#keep(), dismissed }, TOPIC);
  }

  #keep(): void {
    const props = this.#waiting();
    this.app.toolbox.setEditing(true);
    this.editor.apply(...withProps(this.app.doc.scene, props));
    // The editor refuses what would take the scene past a limit, and then the offer stands.
    if (this.app.doc.scene.bodies.some((body) => body.kind === 'prop' && body.shape === props.at(0)?.shape))
      this.forget();
  }

  /** Withdraws the offer. It is made again for whatever still shows. */
  forget(): void {
    this.#last = this.#said = undefined;
    this.app.notices.clear(TOPIC);
  }

  #draw(brush: Brush, camera: Camera): void {
    for (const { id, shape } of this.#showing) {
      const pose = poseAt(this.app.runtime.session.moment, id);
      if (!pose) continue;
      const { x, y } = camera.worldToScreen(pose);
      brush.save();
      brush.translate(x, y);
      brush.scale(camera.zoom, camera.zoom);
      brush.rotate(pose.angle);
      traceShape(brush, shape);
      brush.restore();
      stroke(brush, INK, 3);
      stroke(brush, '#fff', 2, [5, 6]);
    }
  }
}
