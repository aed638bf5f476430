// Paths as levels use them: with either kind of slash, and with no file system behind them.

export function fileNameOf(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** The file's name without its ending, short enough to name a scene. */
export function titleOf(path: string): string {
  return fileNameOf(path)
    .replace(/\.[^.]*$/, '')
    .slice(0, 200);
}

export function normalize(path: string): string {
  const parts: string[] = [];
  path.split(/[\\/]/).forEach((part, at) => {
    const last = parts.at(-1);
    if (part === '..' && last && last !== '..') parts.pop();
    // Empty parts count only at the start, where they are the root or a network share.
    else if (part ? part !== '.' : at === parts.length && !last) parts.push(part);
  });
  return parts.join('/');
}

/** Where a path leads that is written in the file at `holder`. */
export function resolveFrom(holder: string, path: string): string {
  const isAbsolute = /^([\\/]|[a-z]+:[\\/])/i.test(path);
  return isAbsolute ? path : normalize(holder.slice(0, holder.length - fileNameOf(holder).length) + path);
}
