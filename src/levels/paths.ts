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
