// The growth chart and its downloads.
import { chartSvg, drawChart } from '../../report/chart.js';
import { FILE_NAMES, benchCsv, densityCsv } from '../../report/formats.js';
import { element, setText } from '../site/elements.js';
import { retryOrFail } from './worker-errors.js';

/** @import { Line } from '../../report/chart.js' */
/** @import { Config } from '../../report/config.js' */
/** @import { Growth } from '../../report/growth.js' */

const TITLE = 'Work to find every collision';
const GRIDHIT_LINES = /** @type {const} */ ([
  { label: 'gridhit, fixed world: pairs tested', world: 'fixedWorld', color: '#ffffff', symbol: 'star' },
  { label: 'gridhit, growing world: pairs tested', world: 'growingWorld', color: '#c79bff', symbol: 'cross' },
]);

/** @type {(id: string, fileName: string, type: string, text: string) => void} */
function offerDownload(id, fileName, type, text) {
  Object.assign(element(id), { download: fileName, href: URL.createObjectURL(new Blob([text], { type })) });
}

/** @param {{ config: Config, growth: Growth, gridhit: Record<keyof Growth, number[][]> }} report */
function show({ config, growth, gridhit }) {
  offerDownload('download-bench', FILE_NAMES.bench, 'text/csv', benchCsv(growth));
  offerDownload('download-density', FILE_NAMES.density, 'text/csv', densityCsv(growth));
  offerDownload('download-chart', FILE_NAMES.chart, 'image/svg+xml', chartSvg(config, growth, document));
  element('downloads').hidden = false;

  /** @type {Line[]} */
  const moreLines = GRIDHIT_LINES.map((line) => ({
    ...line,
    // In a fixed world it runs along the grid's line, which shows through.
    dash: '5 5',
    points: gridhit[line.world].filter(([, tests]) => tests > 0),
  }));

  // The chart is drawn again for each width, so that its text stays readable on a phone.
  const holder = element('chart');
  let drawnWidth = 0;
  function fit() {
    if (holder.clientWidth === drawnWidth) return;
    drawnWidth = holder.clientWidth;
    holder.replaceChildren(drawChart(config, growth, { document, width: drawnWidth, title: TITLE, moreLines }));
  }
  fit();
  addEventListener('resize', fit);
}

export function showGrowth(tries = 1) {
  const worker = new Worker(new URL('./growth-worker.js', import.meta.url), { type: 'module' });
  worker.onerror = (error) =>
    retryOrFail(error, tries, {
      retry: () => showGrowth(tries + 1),
      fail: (message) => setText('chart', `The report failed: ${message}`),
    });
  worker.onmessage = ({ data }) => {
    worker.terminate();
    show(data);
  };
}
