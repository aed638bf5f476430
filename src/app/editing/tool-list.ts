import type { IconName } from '../../ui/icons.js';
import type { Tip } from '../../ui/tips.js';

/** `works` says whether it acts on the running world, on the scene, or on whichever is showing. */
type ToolInfo = {
  label: string;
  word: string;
  icon: IconName;
  works: 'running' | 'editing' | 'either';
  tips: Tip[];
};

/** In the rail's order. Their keys are the digits from 1. */
export const TOOLS = {
  hand: { label: 'Grab and shoot', word: 'Grab', icon: 'hand', works: 'running', tips: [] },
  sling: {
    label: 'Slingshot',
    word: 'Sling',
    icon: 'sling',
    works: 'running',
    tips: [['Drag', 'back from a body, and let go']],
  },
  select: {
    label: 'Select',
    word: 'Select',
    icon: 'select',
    works: 'editing',
    tips: [
      ['Click', 'select'],
      ['Drag', 'move, or select many'],
      ['Shift', 'add, or remove a corner'],
    ],
  },
  box: { label: 'Box', word: 'Box', icon: 'box', works: 'either', tips: [['Drag', 'draw a box']] },
  circle: {
    label: 'Circle',
    word: 'Circle',
    icon: 'circle',
    works: 'either',
    tips: [['Drag', 'out from the centre']],
  },
  polygon: {
    label: 'Polygon',
    word: 'Polygon',
    icon: 'polygon',
    works: 'either',
    tips: [
      ['Click', 'add corners; the first again to close'],
      ['Drag', 'draw freehand'],
    ],
  },
  paint: { label: 'Paint tiles', word: 'Paint', icon: 'brush', works: 'editing', tips: [['Drag', 'paint']] },
  place: {
    label: 'Place',
    word: 'Place',
    icon: 'place',
    works: 'editing',
    tips: [
      ['Click', 'place'],
      ['Drag', 'give a size, a room or a path'],
    ],
  },
  joint: {
    label: 'Joint',
    word: 'Joint',
    icon: 'joint',
    works: 'editing',
    tips: [
      ['Click', 'pin a body to what is behind it'],
      ['Drag', 'for a spring or a rope'],
    ],
  },
} satisfies Record<string, ToolInfo>;

export type ToolName = keyof typeof TOOLS;
