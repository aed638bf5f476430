/** The top or the left side of the square at a column and a row. */
export type Side = { x: number; y: number; isTop: boolean };

export function sidesOf(x: number, y: number): Side[] {
  return [
    { x, y, isTop: true },
    { x, y, isTop: false },
    { x, y: y + 1, isTop: true },
    { x: x + 1, y, isTop: false },
  ];
}

/** Adds a new square's side to an outline. A side that two squares share lies inside, so the second takes it out. */
export function toggleSide(outline: Map<string, Side>, side: Side): void {
  const key = `${side.x} ${side.y} ${side.isTop}`;
  if (!outline.delete(key)) outline.set(key, side);
}
