import uPlot from 'uplot';
import styles from 'uplot/dist/uPlot.min.css?inline';
import { addStyles, el } from '../dom/elements.js';

/** Seconds on show. */
const SPAN = 4;
const HEIGHT = 60;
/** Redraws a second. Every sample is kept all the same. */
const REDRAW_RATE = 20;

/** A live plot of the last few seconds. `lines` gives each line's colour by its name. */
export class Plot {
  readonly root: HTMLElement;
  readonly #chart: uPlot;
  readonly #columns: number[][];
  #drawnAt = -Infinity;

  constructor(title: string, lines: Record<string, string>, signal: AbortSignal) {
    addStyles(styles, signal);
    const caption = el('p', 'fb-caption', el('span', 'fb-spacer', title));
    for (const [name, color] of Object.entries(lines))
      caption.appendChild(el('span', {}, `● ${name}`)).style.color = color;
    this.root = el('div', { class: 'fb-plot', role: 'img', 'aria-label': `Plot: ${title}` }, caption);
    this.#columns = [[], ...Object.keys(lines).map(() => [])];
    const grid = { stroke: '#33375c', width: 1 };
    const compact = new Intl.NumberFormat('en', { maximumFractionDigits: 1, useGrouping: false });
    const options: uPlot.Options = {
      width: 100,
      height: HEIGHT,
      padding: [7, 0, 9, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, range: (_, __, latest) => [latest - SPAN, latest] },
        // A line that stands still should look flat, not fill the plot with its rounding.
        y: {
          range: (_, least, most) => [
            Math.min(least, (least + most) / 2 - 10),
            Math.max(most, (least + most) / 2 + 10),
          ],
        },
      },
      axes: [
        { show: false },
        {
          stroke: '#a6abd3',
          grid,
          ticks: { show: false },
          size: 44,
          space: 18,
          font: '10px Inter, system-ui, sans-serif',
          values: (_, marks) => marks.map((mark) => compact.format(mark)),
        },
      ],
      series: [
        {},
        ...Object.values(lines).map((stroke) => ({ stroke, width: 1.6, points: { show: false } })),
      ],
    };
    this.#chart = new uPlot(options, undefined, this.root);
    signal.addEventListener('abort', () => this.#chart.destroy());
  }

  /** `time` is in seconds. Going back in time forgets what came after. */
  add(time: number, values: number[]): void {
    const [times] = this.#columns;
    if (time === times.at(-1)) return;
    const [first, end] = [
      times.findIndex((old) => old > time - SPAN),
      times.findLastIndex((old) => old < time) + 1,
    ];
    [time, ...values].forEach((value, line) => {
      this.#columns[line] = [...this.#columns[line].slice(first < 0 ? end : first, end), value];
    });
    if (Math.abs(time - this.#drawnAt) < 1 / REDRAW_RATE) return;
    this.#drawnAt = time;
    const width = this.root.clientWidth;
    if (width && width !== this.#chart.width) this.#chart.setSize({ width, height: HEIGHT });
    this.#chart.setData(this.#columns as uPlot.AlignedData);
  }

  clear(): void {
    this.#columns.fill([]);
  }
}
