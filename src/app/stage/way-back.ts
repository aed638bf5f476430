import { playersOf } from '../../scene/parts.js';
import type { App } from '../app.js';

/** What Return does now, and its name in a hint. Undefined while the camera is where it belongs. */
export function wayBack({
  runtime,
  doc,
}: Pick<App, 'runtime' | 'doc'>): { text: string; go(): void } | undefined {
  const { rig, follower, session } = runtime;
  const { scene, original } = doc;
  const [player] = playersOf(scene);
  const text = player ? 'back to the player' : 'back to the start';
  const { tick } = session.moment.now;
  if (follower.followed.length && rig.panes.some(({ camera }) => !camera.following))
    return { text: 'back to the target', go: () => rig.resume() };
  if (session.isEditing || session.players.some(({ origin }) => follower.followed.includes(origin.id)))
    return undefined;
  if (follower.isTakenOver(tick)) return { text, go: () => follower.giveBack(tick) };
  // A target that was picked is kept in the scene, so it outlives a restart and a reload.
  const follow = player ? [] : original.follow;
  if (scene.follow.join() === follow.join()) return undefined;
  return {
    text,
    go(): void {
      doc.revise({ ...scene, follow: follow.filter((id) => scene.bodies.some((body) => body.id === id)) });
      follower.followScene(session.moment);
    },
  };
}
