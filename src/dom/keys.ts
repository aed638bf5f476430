/** Ctrl+S or Command+S. On a layout with no Latin letters, the key's place stands in. */
export function isSaveKey({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey) && !altKey && (/^\P{ASCII}$/u.test(key) ? code === 'KeyS' : /^s$/i.test(key));
}
