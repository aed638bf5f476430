import type { NamedFile } from '../files/bundle.js';
import { loadCodecs } from '../files/lazy-codecs.js';
import type { Opener } from '../files/opener.js';

const LINK = /^#(scene|recording)=/;

export function isRoomLink(hash: string): boolean {
  return hash.startsWith('#room=');
}

export function isLink(hash: string): boolean {
  return LINK.test(hash) || isRoomLink(hash);
}

/** What a link holds is opened as a file, so it meets the same checks. */
export function openLink(opener: Opener, hash: string): Promise<boolean> {
  const files = loadCodecs().then(({ unpackLink }): NamedFile[] => [
    { path: 'link.json', file: new Blob([unpackLink(hash.replace(LINK, ''))]) },
  ]);
  return opener.openFiles(files, hash);
}
