import { mix } from '../../common/hash';
import { contains } from '../snapshot/snapshot';
import type { Containers } from './container-features';
import type { Reading } from './reading';

/** Per node, the ancestors that matter. They are chosen by size, so extra wrappers change nothing. */
export interface Ancestry {
  /** The nearest ancestor with more words. */
  larger: Int32Array;
  /** The nearest record that it is, or is in; 0 if none. */
  record: Int32Array;
  /** The nearest ancestor that holds the title. */
  withTitle: Int32Array;
  /** The nearest ancestor that holds the core of the content, and the child of it that leads here. */
  withCore: Int32Array;
  branch: Int32Array;
  /** Its highest ancestor with under a quarter of the page's words. */
  section: Int32Array;
  /** Equal for nodes reached by the same tags and leading names. */
  path: Int32Array;
  /** Hints on it and its ancestors, leaving out wrappers of most of the prose. */
  hintsAbove: Int32Array;
  /** The lowest node with over half of the likely content. */
  core: number;
}

export function traceAncestry(
  { page, repetition, title, wording }: Reading,
  { content, prose }: Containers,
): Ancestry {
  const ints = (): Int32Array => new Int32Array(page.size);
  const core = Math.max(
    0,
    content.findLastIndex((words) => words > content[0] / 2),
  );
  const ancestry: Ancestry = {
    larger: ints(),
    record: ints(),
    withTitle: ints(),
    withCore: ints(),
    branch: ints(),
    section: ints(),
    path: ints(),
    hintsAbove: ints(),
    core,
  };
  const { larger, record, withTitle, withCore, branch, section, path, hintsAbove } = ancestry;
  const { words } = page;
  for (let node = 1; node < page.size; node++) {
    if (words[node] === 0) continue;
    const up = page.parent[node];
    larger[node] = words[up] > words[node] ? up : larger[up];
    record[node] =
      repetition.repeats[node] > 0 && (words[node] >= 6 || record[up] === 0) ? node : record[up];
    withTitle[node] = contains(page, node, title) ? node : withTitle[up];
    withCore[node] = contains(page, node, core) ? node : withCore[up];
    branch[node] = withCore[up] === up ? node : branch[up];
    section[node] = words[up] < words[0] / 4 ? section[up] : node;
    path[node] = mix(path[up], wording.kind[node] ^ (page.tokens[node][0] ?? 0));
    hintsAbove[node] = hintsAbove[up] | (prose[node] > 0.7 * prose[0] ? 0 : page.hints[node]);
  }
  return ancestry;
}
