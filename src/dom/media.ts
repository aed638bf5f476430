export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}
