// What a tab knows of its served level after a reload, whichever scene it then shows.
import { attempt } from '../../dom/attempt.js';

const KEY = 'flingbox-served';

/** `isSaved` says that the level's files held all that the tab showed. */
type ServedMemory = { name: string; isSaved: boolean };

export function recallServed(): ServedMemory | undefined {
  return attempt(() => JSON.parse(sessionStorage.getItem(KEY) ?? '') as ServedMemory);
}

export function rememberServed(memory: ServedMemory): void {
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify(memory)));
}
