// The `flingbox` command reads the level that it was given, and tells the page when that is saved again.
import { FlingboxError } from '../../error.js';
import type { Level } from '../../levels/level.js';
import { parseScene } from '../../scene/parse.js';
import type { Scene } from '../../scene/scene.js';
import type { OpenDocument } from '../document/open-document.js';
import type { Opener } from './opener.js';

async function fetchLevel(): Promise<Level & { path?: string }> {
  const response = await fetch('level', { cache: 'no-store' }).catch(() => {
    throw new FlingboxError('The level could not be fetched. Check that flingbox is still running.');
  });
  if (!response.ok) throw new FlingboxError('No level is being served. Start the app with: flingbox FILE');
  const {
    scene,
    warnings = [],
    error,
    path,
  } = (await response.json()) as Partial<Level> & { error?: string; path?: string };
  if (error) throw new FlingboxError(error);
  return { scene: parseScene(scene), warnings, path };
}

/** The file's new scene, with what the user has changed in the app since the last one. */
function keepChoices(fresh: Scene, last: Scene, inApp: Scene): Scene {
  const mine = <T>(read: (scene: Scene) => T): T =>
    read(JSON.stringify(read(inApp)) === JSON.stringify(read(last)) ? fresh : inApp);
  const layers = fresh.map?.layers.map((layer) => {
    const isOn = ({ map }: Scene): boolean | undefined =>
      map?.layers.some((one) => one.name === layer.name && 'solid' in one && one.solid);
    return 'solid' in layer
      ? { ...layer, solid: isOn(inApp) === isOn(last) ? layer.solid : !!isOn(inApp) }
      : layer;
  });
  const map = fresh.map && layers && { ...fresh.map, layers };
  return { ...fresh, camera: mine(({ camera }) => camera), gravity: mine(({ gravity }) => gravity), map };
}

export async function openServedLevel(doc: OpenDocument, opener: Opener): Promise<boolean> {
  let last: Scene | undefined;
  const show = (scene: Scene): void => {
    if (last) doc.reload(keepChoices(scene, last, doc.scene));
    else doc.open(scene, { address: '?level' });
    last = scene;
  };
  const isOpen = await opener.open(fetchLevel, { show });
  if (!isOpen) return false;
  new EventSource('changes').addEventListener('message', () => {
    // Someone who has gone on to another scene is not pulled back.
    if (doc.scene.name === last?.name && !doc.builtIn) void opener.open(fetchLevel, { show });
  });
  return true;
}
