import Papa from 'papaparse';

export type Cell = string | number | boolean | null | undefined;

// Without it, Excel reads the file in the system's legacy encoding.
const BYTE_ORDER_MARK = '\uFEFF';

// A spreadsheet set to semicolons or tabs starts a cell there, and at each line, despite the quotes.
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[\s\p{Cc}\p{Cf}"]*[=+\-@＝＋－＠])/gu;

/** Papa's own `escapeFormulae` looks at a cell's first character only. */
function asText(cell: Cell): Cell {
  return typeof cell === 'string' ? cell.replace(FORMULA_START, "'") : cell;
}

export function toCsv(header: string[], rows: Cell[][]): string {
  const table = [header, ...rows.map((row) => row.map(asText))];
  return `${BYTE_ORDER_MARK}${Papa.unparse(table, { newline: '\r\n' })}\r\n`;
}
