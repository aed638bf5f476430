import { el } from '../dom/elements.js';

/** Milliseconds. Some browsers read the data only once the user has chosen where it goes. */
const URL_LIFETIME = 60_000;

/** Hands text to the browser to save as a file. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME);
}
