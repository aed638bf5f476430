import type { ScreenPointer } from '../../runtime/controls/pointers.js';
import type { Runtime } from '../../runtime/runtime.js';
import type { OpenDocument } from '../document/open-document.js';

/** Lets the user choose whom the camera follows. */
export class TargetPicker {
  #isWaiting = false;

  constructor(
    private readonly runtime: Runtime,
    private readonly doc: OpenDocument,
  ) {}

  /** Whether the next press chooses. */
  get isWaiting(): boolean {
    return this.#isWaiting;
  }

  /** Follows the body under the mouse, or else waits for a press. If it was waiting, it stops. */
  toggle(): void {
    const { hover } = this.runtime.controls.pointers;
    if (this.#isWaiting) this.#isWaiting = false;
    else this.#isWaiting = !(hover && this.#followAt(hover));
  }

  /** Returns whether it was waiting for this press. */
  press(pointer: ScreenPointer): boolean {
    if (!this.#isWaiting) return false;
    this.#isWaiting = this.#followAt(pointer) && pointer.shift;
    return true;
  }

  /** Follows the body under a pointer, or with Shift adds it to the group. Returns whether there was one. */
  #followAt(pointer: ScreenPointer): boolean {
    const { controls, follower } = this.runtime;
    const target = controls.pointerInput.bodyUnder(pointer);
    if (target === undefined) return false;
    follower.choose(pointer.shift ? [...new Set([...follower.followed, target])] : [target]);
    const { scene } = this.doc;
    const follow = follower.followed.filter((id) => scene.bodies.some((body) => body.id === id));
    this.doc.revise({ ...scene, follow });
    return true;
  }
}
