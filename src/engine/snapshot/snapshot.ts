export interface PageMeta {
  url: string;
  title: string;
  description: string;
  keywords: string;
  /** The Open Graph type. */
  type: string;
  /** The page's JSON-LD, unparsed. */
  linkedData: string[];
}

/**
 * A DOM subtree as plain arrays. A node is an element's index in document order, so its subtree
 * is the range from itself to `end[node]`. Node 0 is the root. Absent strings are empty.
 */
export interface Snapshot {
  meta: PageMeta;
  tag: string[];
  /** -1 for the root. */
  parent: number[];
  end: number[];
  /** Bits of `Trait`. */
  traits: number[];
  /** Class, id and other attributes in which authors name things. */
  names: string[];
  /** Those two apart, as written. */
  classes: string[];
  id: string[];
  role: string[];
  /** `href` or `src`, as written. */
  address: string[];
  /** `aria-label`, `title` or `alt`. */
  label: string[];
  /** A link's `rel`, a field's `type`, `name` and `autocomplete`, a microdata type, or an ad-serving attribute's name. */
  purpose: string[];
  /** The text nodes that are not blank, in document order. */
  runs: string[];
  runParent: number[];
  /** A subtree's runs are `runFrom[node]` up to `runTo[node]`. */
  runFrom: number[];
  runTo: number[];
}

export function emptySnapshot(meta: PageMeta): Snapshot {
  return {
    meta,
    tag: [],
    parent: [],
    end: [],
    traits: [],
    names: [],
    classes: [],
    id: [],
    role: [],
    address: [],
    label: [],
    purpose: [],
    runs: [],
    runParent: [],
    runFrom: [],
    runTo: [],
  };
}

export function contains(snapshot: Snapshot, outer: number, inner: number): boolean {
  return inner >= outer && inner < snapshot.end[outer];
}

export function childrenOf(snapshot: Snapshot, node: number): number[] {
  const children: number[] = [];
  for (let child = node + 1; child < snapshot.end[node]; child = snapshot.end[child])
    children.push(child);
  return children;
}

/** The first node of a subtree that passes `test`, or -1. */
export function findIn(snapshot: Snapshot, root: number, test: (node: number) => boolean): number {
  for (let node = root; node < snapshot.end[root]; node++) if (test(node)) return node;
  return -1;
}

/** The start of a subtree's text, with white space collapsed. */
export function textOf(snapshot: Snapshot, node: number, maxLength: number): string {
  let text = '';
  for (
    let run = snapshot.runFrom[node];
    run < snapshot.runTo[node] && text.length <= maxLength;
    run++
  ) {
    text += ` ${snapshot.runs[run]
      .trim()
      .slice(0, 4 * maxLength)
      .replace(/\s+/g, ' ')}`;
  }
  return text.slice(1, maxLength + 1);
}
