// The history entry names the tab's draft, since it outlives a reload but not a fresh visit.

function remembered(): string[] {
  const { drafts } = (history.state ?? {}) as { drafts?: unknown };
  return Array.isArray(drafts) ? drafts.map(String) : [];
}

/** The drafts to come back to, best first. */
export function draftsOfTab(): string[] {
  const visit = performance.getEntriesByType('navigation').at(0) as PerformanceNavigationTiming | undefined;
  // Browsers may keep the entry when one goes to the address that is already showing.
  return visit?.type === 'navigate' ? [] : remembered();
}

export function rememberDrafts(drafts: string[]): void {
  if (remembered().join() !== drafts.join()) history.replaceState({ drafts }, '');
}
