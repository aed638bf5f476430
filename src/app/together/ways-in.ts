// The three ways into a room: opening one, a link, and the opener's reload.
import { FlingboxError, messageOf } from '../../error.js';
import { type Match, randomRoom } from '../../online/index.js';
import { enterRoom } from '../../runtime/online/enter-room.js';
import type { Scene } from '../../scene/scene.js';
import type { App } from '../app.js';
import type { Opened } from '../files/opened.js';
import { fetchShared, parseHash, type RoomAddress, socketOf } from './addresses.js';
import { askForRelay, ownName, showInvitation } from './invitation.js';
import { Room, TOPIC } from './room.js';

/** The apps that are on their way into a room. */
const entering = new WeakSet<App>();

/** It rejects with the reason alone, since the socket's address means nothing to the user. */
async function enter(app: App, address: RoomAddress, scene?: Scene): Promise<Match> {
  entering.add(app);
  app.notices.show('busy', scene ? 'Opening the room…' : 'Joining the room…', undefined, TOPIC);
  try {
    const socket = socketOf(address, new URL(location.href));
    return await enterRoom(app.runtime, socket, { scene, name: ownName() });
  } catch (error) {
    throw new FlingboxError(messageOf((error as Error).cause ?? error));
  } finally {
    entering.delete(app);
    app.notices.clear(TOPIC);
  }
}

async function openRoom(app: App, address: RoomAddress): Promise<void> {
  const { doc, toolbox } = app;
  toolbox.setEditing(false);
  const { scene } = doc;
  const match = await enter(app, address, scene);
  const room = new Room(app, address, match, true);
  if (doc.scene !== scene) doc.restart();
  await showInvitation(app, room);
}

/** What the button does. */
export async function playTogether(app: App): Promise<void> {
  if (app.room) return showInvitation(app, app.room);
  const room = randomRoom();
  const shared = await fetchShared();
  if (app.room || entering.has(app)) return;
  if (shared) await openRoom(app, { room });
  else askForRelay(app, (relay) => openRoom(app, { room, relay }));
}

/** Resolves to whether the room's scene has opened. If not, a message says why. */
export async function joinByLink(app: App, hash: string): Promise<boolean> {
  const address = parseHash(hash);
  let match: Match | undefined;
  const load = async (): Promise<Opened> => {
    match = await enter(app, address).catch((error: unknown) => {
      throw new FlingboxError(`You cannot join this room: ${messageOf(error)}.`);
    });
    return { scene: match.scene, warnings: [] };
  };
  const isOpen = await app.opener.open(load, { show: () => match && new Room(app, address, match, false) });
  if (!isOpen) match?.leave();
  return isOpen;
}

/** After a reload the opener has their own scene open again, and brings it along in case the room has emptied. */
export async function reopenRoom(app: App, hash: string): Promise<boolean> {
  const address = parseHash(hash);
  const match = await enter(app, address, app.doc.scene).catch((error: unknown) => {
    throw new FlingboxError(`You cannot get back into the room: ${messageOf(error)}.`);
  });
  // A scene that came in a link, or that could not be autosaved, does not outlast a reload.
  const isOwn = app.runtime.session.isEditing || match.scene.bodies.length === app.doc.scene.bodies.length;
  new Room(app, address, match, match.isOpener && isOwn);
  return true;
}
