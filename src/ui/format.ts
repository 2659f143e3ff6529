// Each takes the browser's locale unless it is given one.

export function formatCount(count: number, locale?: string): string {
  return count.toLocaleString(locale, { maximumFractionDigits: 0 });
}

/** Two significant digits, so that a small share does not round to nothing. */
export function formatShare(share: number, locale?: string): string {
  return share.toLocaleString(locale, { style: 'percent', maximumSignificantDigits: 2 });
}

function formatUnit(value: number, unit: string, locale?: string): string {
  return value.toLocaleString(locale, {
    style: 'unit',
    unit,
    unitDisplay: unit === 'byte' ? 'long' : 'short',
    maximumFractionDigits: value < 100 ? 1 : 0,
  });
}

export function formatBytes(bytes: number, locale?: string): string {
  if (bytes < 1e3) return formatUnit(bytes, 'byte', locale);
  if (bytes < 1e6) return formatUnit(bytes / 1e3, 'kilobyte', locale);
  return formatUnit(bytes / 1e6, 'megabyte', locale);
}

export function formatMilliseconds(milliseconds: number, locale?: string): string {
  return formatUnit(milliseconds, 'millisecond', locale);
}

export function formatSeconds(seconds: number, locale?: string): string {
  return seconds < 120
    ? formatUnit(seconds, 'second', locale)
    : formatUnit(seconds / 60, 'minute', locale);
}

/** `offset` is in milliseconds from now. */
export function formatAgo(offset: number, locale?: string): string {
  const format = new Intl.RelativeTimeFormat(locale, { numeric: 'auto', style: 'short' });
  const minutes = Math.trunc(offset / 60_000);
  if (minutes === 0) return format.format(0, 'second');
  if (Math.abs(minutes) < 60) return format.format(minutes, 'minute');
  if (Math.abs(minutes) < 24 * 60) return format.format(Math.trunc(minutes / 60), 'hour');
  return format.format(Math.trunc(minutes / (24 * 60)), 'day');
}
