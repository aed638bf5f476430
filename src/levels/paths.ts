// Paths as levels use them: with either kind of slash, and with no file system behind them.

/** The scheme and host of a whole URL. One letter and a colon is a drive. */
const ORIGIN = /^[a-z][a-z\d+.-]+:\/\/[^/?#]*/i;

function withoutQuery(path: string): string {
  return ORIGIN.test(path) ? path.replace(/[?#].*/s, '') : path;
}

export function fileNameOf(path: string): string {
  return withoutQuery(path).slice(folderOf(path).length);
}

/** With its closing slash, or empty if the path names none. */
export function folderOf(path: string): string {
  const plain = withoutQuery(path);
  return plain.slice(0, Math.max(plain.lastIndexOf('/'), plain.lastIndexOf('\\')) + 1);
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

export function isAbsolute(path: string): boolean {
  return /^([\\/]|[a-z]+:[\\/])/i.test(path);
}

/** Where a path leads that is written in the file at `holder`. */
export function resolveFrom(holder: string, path: string): string {
  const origin = ORIGIN.exec(holder)?.[0];
  if (!origin || ORIGIN.test(path)) return isAbsolute(path) ? path : normalize(folderOf(holder) + path);
  // A map names files, so a character that means something in a URL is part of the name.
  const onServer = resolveFrom(
    folderOf(holder).slice(origin.length),
    path.replace(/[%?#]/g, encodeURIComponent),
  );
  return `${origin}/${normalize(onServer).replace(/^(\/|\.\.\/)+/, '')}`;
}
