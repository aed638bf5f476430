// A history entry says what the tab showed there. It outlives a reload, Back and Forward, but not a fresh visit.
import type { Comparison } from '../../runtime/rig/camera-rig.js';
import { type ToolName, TOOLS } from '../editing/tool-list.js';

export type TabMemory = {
  /** The drafts to come back to, best first. */
  drafts: string[];
  mode?: 'playing' | 'paused' | 'editing';
  tool?: ToolName;
  comparison?: Comparison;
  /** The fragment of the link to a room that the tab has opened. */
  room?: string;
};

/** Undefined for an entry that the app has not written to. */
export function memoryOf(state: unknown): TabMemory | undefined {
  const { drafts, mode, tool, comparison, room } = (state ?? {}) as Partial<TabMemory>;
  if (!Array.isArray(drafts)) return undefined;
  return {
    drafts: drafts.map(String),
    mode,
    comparison,
    room,
    tool: tool && tool in TOOLS ? tool : undefined,
  };
}

export function memoryAtLoad(): TabMemory | undefined {
  const visit = performance.getEntriesByType('navigation').at(0) as PerformanceNavigationTiming | undefined;
  // Browsers may keep the entry when one goes to the address that is already showing.
  return visit?.type === 'navigate' ? undefined : memoryOf(history.state);
}
