import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';

export function gzippedKilobytes(files) {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
}

/** The built site's files for the scripts that an open app has loaded, but for those that wait until after the first frame. */
export async function scriptsOf(app, site = 'dist/site') {
  const addresses = await app.read(() => performance.getEntriesByType('resource').map(({ name }) => name));
  // The mute button is asked for once the first frame is drawn.
  return addresses
    .filter((address) => address.endsWith('.js') && !basename(address).startsWith('speaker-'))
    .map((address) => `${site}/assets/${basename(address)}`);
}
