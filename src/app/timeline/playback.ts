// What the time commands do where that depends on the mode.
import { settingsChange } from '../../editor/live-change.js';
import type { App } from '../app.js';

/** Plays from the start. An opened recording goes back to its start, and is kept. */
export function reset({ runtime: { session, follower }, doc }: App): void {
  if (session.isEditing) doc.leavingEditor.announce();
  if (session.isWatching) {
    session.seek(0);
    follower.restart(session.moment);
  } else doc.restart();
  session.resume();
}

export function playOrPause(app: App): void {
  const { session } = app.runtime;
  const plays = session.isEditing || session.isPaused;
  app.toolbox.setEditing(false);
  if (session.isWatching && session.run.isLive) reset(app);
  else if (plays) session.resume();
  else session.pause();
}

export function stepOnce({ runtime, toolbox }: App): void {
  toolbox.setEditing(false);
  runtime.stepOnce();
}

/** Goes on live from the cursor, with the settings that the scene has now. */
export function takeOver({ runtime, doc }: App): void {
  const { session, controls } = runtime;
  session.takeOver();
  session.resume();
  controls.pointerInput.clear();
  const settings = doc.isEdited && settingsChange(session.moment.now.scene, doc.scene);
  if (settings) runtime.send({ settings });
}

/** Only an opened recording reaches back past what is in memory, since getting there means playing from its start. */
export function earliestTick({ runtime: { session } }: App): number {
  return session.isWatching ? 0 : session.run.history.first;
}
