import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';

export function gzippedKilobytes(files) {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
}

/** The built site's files for all the scripts that an open app has loaded. */
export async function scriptsOf(app, site = 'dist/site') {
  const addresses = await app.read(() => performance.getEntriesByType('resource').map(({ name }) => name));
  return addresses
    .filter((address) => address.endsWith('.js'))
    .map((address) => `${site}/assets/${basename(address)}`);
}
