import { isTouchScreen } from '../../dom/media.js';
import { allows } from '../../rules/entity.js';
import { entityAt } from '../../rules/shown-entity.js';
import type { Gesture } from '../../runtime/controls/pointers.js';
import type { Hooks } from '../../runtime/runtime.js';
import { keyNameOf } from '../../ui/command.js';
import type { App } from '../app.js';
import { reset } from '../timeline/playback.js';
import { drawGuides } from './guides.js';

function runCommandFor(event: KeyboardEvent, { commands }: App): void {
  const name = keyNameOf(event);
  const command = Object.values(commands)
    .flat()
    .find((one) => one.key === name && one.isEnabled?.() !== false);
  if (!command) return;
  event.preventDefault();
  if (!event.repeat || command.repeats) command.run();
}

/** All that the sandbox adds to the runtime's keys, presses and frames. */
export function hooksOf(app: App): Hooks {
  const { shell, toolbox, targetPicker, gizmos } = app;
  app.runtime.follower.followsFlings = true;
  return {
    key: (event) => runCommandFor(event, app),
    intercept: (pointer) => targetPicker.press(pointer),
    press(pointer): Gesture | undefined {
      for (const gizmo of gizmos) {
        const gesture = gizmo.press?.(pointer);
        if (gesture) return gesture;
      }
      return undefined;
    },
    canGrab: (origin) =>
      toolbox.tool !== 'sling' || allows(app.grab ?? true, entityAt(app.runtime.session.moment, origin)),
    hasTool: () => toolbox.tool !== 'hand',
    urgentCursor: () => (targetPicker.isWaiting ? 'pointer' : undefined),
    cursor: (pointer) => gizmos.map((gizmo) => gizmo.cursor?.(pointer)).find((cursor) => cursor),
    steer: (input) => gizmos.reduce((steered, gizmo) => gizmo.steer?.(steered) ?? steered, input),
    failed: (error) => app.notices.fail(error),
    draw: (brush, pane) => drawGuides(brush, pane, app),
    amend: (standing) => ({ ...standing, isGuest: app.room?.match.isOpener === false }),
    restart: () => reset(app),
    restartKey: () => (isTouchScreen() ? undefined : shell.labelOfKey('R')),
    afterFrame: () => shell.refresh(),
  };
}
