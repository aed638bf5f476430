import { MAX_LINK_TEXT, packLink } from '../../encoding/link.js';
import { stringifyScene } from '../../scene/stringify.js';
import { showCopied } from '../../ui/code-dialog.js';
import type { App } from '../app.js';
import { saveScene } from './save.js';

/** Characters in the whole address. Past this, a file travels more safely. */
const MAX_LINK_LENGTH = 64_000;

/** Copies and shows a link that holds `text`. If that is too large, it offers to run `offerFile`. */
export function shareLink(app: App, kind: 'scene' | 'recording', text: string, offerFile: () => void): void {
  const address = new URL(location.href);
  address.search = '';
  const fits = new Blob([text]).size <= MAX_LINK_TEXT;
  if (fits) address.hash = `${kind}=${packLink(text)}`;
  if (fits && address.href.length <= MAX_LINK_LENGTH)
    return showCopied(app.shell, `Link to this ${kind}`, address.href, 5);
  app.notices.show('warning', `This ${kind} is too large for a link. Send it as a file instead.`, {
    label: 'Save the file',
    run: offerFile,
  });
}

export function shareScene(app: App): void {
  const { scene } = app.doc;
  app.doc.exported.announce();
  shareLink(app, 'scene', stringifyScene(scene), () => saveScene(scene));
}
