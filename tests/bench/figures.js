// A figure is one row of the results: `{ measure, value, unit, target, detail }`, the last two optional.

export const KIB = 1024;
export const MIB = 1024 * KIB;

export const atLeast = (limit) => ({ rule: 'at least', limit });
export const atMost = (limit) => ({ rule: 'at most', limit });
export const under = (limit) => ({ rule: 'under', limit });

const RULES = {
  'at least': (value, limit) => value >= limit,
  'at most': (value, limit) => value <= limit,
  under: (value, limit) => value < limit,
};

/** 'met', 'missed', or '' for a figure with no target. */
export function verdict({ value, target }) {
  if (!target) return '';
  return RULES[target.rule](value, target.limit) ? 'met' : 'missed';
}

const numberFormat = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
});

export function quantity(value, unit = '') {
  return `${numberFormat.format(value)}${unit === '×' || unit === '' ? '' : ' '}${unit}`;
}

export const describeTarget = ({ target, unit }) => (target ? `${target.rule} ${quantity(target.limit, unit)}` : '');

/** The figure for one time divided by another, which keeps both times as its detail. */
export function timeRatio(measure, ms, otherMs, target) {
  return { measure, value: ms / otherMs, unit: '×', target, detail: `${quantity(ms)} / ${quantity(otherMs, 'ms')}` };
}

export const withDetail = (figure, more) => ({ ...figure, detail: `${figure.detail}, ${more}` });
