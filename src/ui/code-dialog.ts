import { showDialog } from './dialog.js';
import { button, el } from '../dom/elements.js';
import type { Shell } from './shell.js';

/** Copies text, and also shows it: a browser may refuse the clipboard, and people like to see what they got. */
export function showCopied(shell: Pick<Shell, 'root'>, title: string, text: string, rows?: number): void {
  const area = el(
    'textarea',
    { class: 'fb-code', readonly: true, spellcheck: 'false', 'aria-label': title },
    text,
  );
  if (rows) area.style.height = `${rows * 1.5 + 2}em`;
  // A link would otherwise wrap raggedly at its hyphens.
  if (!/\s/.test(text)) area.style.wordBreak = 'break-all';
  const status = el('span', { role: 'status' });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = ' Copied to the clipboard.';
    } catch {
      area.select();
      status.textContent = ' The browser kept the clipboard shut. Press Ctrl+C to copy.';
    }
  };
  showDialog(
    shell,
    title,
    area,
    el(
      'div',
      {},
      button('Copy', () => void copy(), { class: 'fb-plain fb-primary', autofocus: true }),
      status,
    ),
  );
  void copy();
}
