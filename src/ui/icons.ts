import { svgIcon } from '../dom/svg-icon.js';

/** Strokes on a 24 x 24 grid. */
const PATHS = {
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  step: 'M6 6v12l8-6zM18 6v12',
  branch: 'M3 17h18M8 17c5 0 4-9 12-9M16.5 4.5L20 8l-3.5 3.5',
  addPlayer: 'M6 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M3 20a6.5 6 0 0 1 13 0M19 8v6M16 11h6',
  together:
    'M5.5 8.5a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2.5 19.5a6 5.5 0 0 1 12 0M15 5.7a3 3 0 0 1 0 5.6M17.5 14.4a6 5.5 0 0 1 4 5.1',
  removePlayer: 'M6 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M3 20a6.5 6 0 0 1 13 0M16 11h6',
  inspect: 'M4 4h16v16H4zM8 9h8M8 12.5h8M8 16h4',
  slow: 'M4 17a8 8 0 1 1 16 0M12 17l-4-5',
  reset: 'M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4v5h5',
  centered: 'M12 3v5M12 16v5M3 12h5M16 12h5M12 11.5v1',
  boundary: 'M3 5h18v14H3zM8 9.5h8v5H8z',
  guides: 'M4 8V5h3M10.5 5h3M17 5h3v3M20 11v2M20 16v3h-3M13.5 19h-3M7 19H4v-3M4 13v-2',
  follow: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  debug: 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9',
  open: 'M3 19V6h6l2 2h8v3M3 19l3-8h16l-3 8z',
  help: 'M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.7-1.8 1.3-1.8 2.5M12 18.5v.1',
  tune: 'M4 7h8M16 7h4M4 17h4M12 17h8M12 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M8 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  compare: 'M3 5h18v14H3zM12 5v14',
  back: 'M4 11l8-7 8 7M6 10v10h12V10',
  code: 'M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14',
  save: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19h14',
  link: 'M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3A4 4 0 0 0 11 18.7l1-1',
  drafts: 'M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 7.5V12l3 2',
  more: 'M4 7h16M4 12h16M4 17h16',
  blank: 'M6 3h8l4 4v14H6zM12 10v6M9 13h6',
  edit: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  select: 'M6 4l12 8-5.5 1.5L10 19z',
  box: 'M5 5h14v14H5z',
  circle: 'M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0',
  polygon: 'M4 9l8-5 8 7-7 2 1 7-8-2z',
  brush: 'M4 5h16v14H4zM4 12h16M10 5v7M15 12v7',
  place: 'M12 21s-6-6-6-11a6 6 0 0 1 12 0c0 5-6 11-6 11zM12 9.5v1',
  joint: 'M4 19l6-6M14 9l6-5M9 11a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  sling: 'M12 21v-7M6 4v4a6 6 0 0 0 12 0V4M6 5q6 4 12 0',
  undo: 'M9 14L4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'M15 14l5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  grid: 'M4 9h16M4 15h16M9 4v16M15 4v16',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  trash: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  keep: 'M4 8h4l1.5-3h5L16 8h4v11H4zM9 13a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  stepBack: 'M18 6v12l-8-6zM6 6v12',
  test: 'M9 4h6M10 4v6l-5 9h14l-5-9V4M8 15h8',
  flag: 'M6 21V4M6 5h12l-3 4 3 4H6',
  arc: 'M3 19h4M17 19h4M5 19C7 1 17 1 19 19',
  stats: 'M5 19v-6M12 19V5M19 19V9',
  close: 'M6 6l12 12M18 6L6 18',
  hand: 'M8 13V6a1.5 1.5 0 0 1 3 0v5V4.5a1.5 1.5 0 0 1 3 0V11V6a1.5 1.5 0 0 1 3 0v6V9a1.5 1.5 0 0 1 3 0v6a6 6 0 0 1-6 6h-1a6 6 0 0 1-5-2.7L4.5 13A1.5 1.5 0 0 1 7 11.5z',
  zoomIn: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5',
  zoomOut: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L20 20M8 10.5h5',
};

export type IconName = keyof typeof PATHS;

/** For a canvas. It fills a square of 24 pixels. */
export function iconPath(name: IconName): Path2D {
  return new Path2D(PATHS[name]);
}

export function icon(name: IconName): SVGElement {
  const svg = svgIcon(PATHS[name]);
  svg.setAttribute('class', 'fb-icon');
  return svg;
}
