/** The upward speed that carries a body `height` high against `gravity`. */
export function launchSpeed(gravity: number, height: number): number {
  return Math.sqrt(2 * Math.max(gravity, 0) * height);
}
