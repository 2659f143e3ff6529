export interface Curves {
  trace: string;
  capacities: number[];
  /** By policy, one for each capacity. */
  hitRates: Record<string, number[]>;
}

const PANEL = { width: 250, height: 190, left: 40, top: 26, plotWidth: 190, plotHeight: 125 };
const COLUMNS = 4;
const STROKES = [
  'stroke="#17704e"',
  'stroke="#c9740a"',
  'stroke="#3866b5" stroke-dasharray="2 3"',
  'stroke="#666" stroke-dasharray="7 4"',
];

function line(points: number[][], style: string): string {
  const pairs = points.map((point) => point.map((value) => value.toFixed(1)).join()).join(' ');
  return `<polyline points="${pairs}" fill="none" ${style}/>`;
}

function label(x: number, y: number, text: string | number, anchor = 'start'): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${text}</text>`;
}

function panel({ trace, capacities, hitRates }: Curves): string[] {
  const { plotWidth: width, plotHeight: height } = PANEL;
  const largest = Math.max(...capacities);
  return [
    `<g font-weight="bold">${label(0, -8, trace)}</g>`,
    ...[0, 0.5, 1].flatMap((share) => {
      const y = height * (1 - share);
      return [
        line(
          [
            [0, y],
            [width, y],
          ],
          'stroke="#ddd"',
        ),
        label(-6, y + 4, share, 'end'),
        label(width * share, height + 16, largest * share, 'middle'),
      ];
    }),
    ...Object.values(hitRates).map((rates, policy) =>
      line(
        rates.map((rate, step) => [(width * capacities[step]) / largest, height * (1 - rate)]),
        `${STROKES[policy]} stroke-width="2"`,
      ),
    ),
  ];
}

function legend(policies: string[]): string[] {
  return [
    label(0, 10, 'Hit rate against capacity'),
    ...policies.flatMap((name, policy) => {
      const y = 36 + 22 * policy;
      return [
        line(
          [
            [0, y],
            [30, y],
          ],
          `${STROKES[policy]} stroke-width="2"`,
        ),
        label(38, y + 4, name),
      ];
    }),
  ];
}

/** One small chart for each trace, as SVG. */
export function plot(traces: Curves[]): string {
  const cells = [...traces.map(panel), legend(Object.keys(traces[0].hitRates))].map(
    (parts, cell) => {
      const x = (cell % COLUMNS) * PANEL.width + PANEL.left;
      const y = Math.floor(cell / COLUMNS) * PANEL.height + PANEL.top;
      return `<g transform="translate(${x} ${y})">${parts.join('')}</g>`;
    },
  );
  const size = `0 0 ${COLUMNS * PANEL.width} ${Math.ceil(cells.length / COLUMNS) * PANEL.height}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${size}" font-family="sans-serif" font-size="12" fill="#222">
<rect width="100%" height="100%" fill="#fff"/>
${cells.join('\n')}
</svg>
`;
}
