export function figure(value: number | null, digits: number = 3): string {
  return value === null ? 'unknown' : value.toFixed(digits);
}

/** Prints Markdown, so that a result can go into the docs as it is. */
export function printTable(title: string, header: string[], rows: string[][]): void {
  const widths = header.map((cell, column) =>
    Math.max(3, cell.length, ...rows.map((row) => row[column].length)),
  );
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  console.log(
    [
      `\n${title}\n`,
      line(header),
      line(widths.map((width) => '-'.repeat(width))),
      ...rows.map(line),
    ].join('\n'),
  );
}
