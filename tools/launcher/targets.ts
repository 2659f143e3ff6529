import { outputName } from './output-name';
import { targetUrl } from './target-url';
import { reportFailure } from './terminal';

export interface Target {
  url: string;
  /** The stem of its output files. */
  name: string;
}

/** A bad argument is reported and left out, so that the others still run. */
export function resolveTargets(inputs: string[], baseDir: string): Target[] {
  const targets: Target[] = [];
  for (const input of inputs) {
    try {
      const url = targetUrl(input, baseDir);
      const taken = targets.map(({ name }) => name);
      targets.push({ url, name: outputName(url, taken) });
    } catch (error) {
      reportFailure(error);
    }
  }
  return targets;
}
