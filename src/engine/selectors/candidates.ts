import {
  literalNameOf,
  ordinalOf,
  pathsTo,
  tagOf,
  writtenNameOf,
  writtenSubjectsOf,
  type NamedNode,
} from './parts';

/** `named`, then by structure. Lazily, since counting an element's siblings takes long in a feed. */
function* subjectsOf(node: NamedNode, named: string[]): Generator<string> {
  yield* named;
  const tag = tagOf(node);
  const subject = named.at(0) ?? tag;
  if (/^(?:header|footer|nav|aside)$/.test(tag)) yield subject;
  const holding = node
    .children()
    .filter((child) => !/^(?:script|style|br)$/.test(child.tag))
    .slice(0, 2)
    .map((child) => `:has(> ${writtenNameOf(child)})`)
    .join('');
  if (holding) yield subject + holding;
  yield subject + ordinalOf(node);
}

/**
 * Ways to find an element again, each a series of ever narrower selectors. Only the page can tell
 * which of them fit. `marks` are selectors for attributes that tell a nameless element apart.
 */
export function candidatesFor(node: NamedNode, marks: string[]): Iterable<string>[] {
  const tag = tagOf(node);
  const named = writtenSubjectsOf(node);
  if (named.length > 0) return [pathsTo(node, subjectsOf(node, named))];
  // A generated name may last until the site's next release or only for this load, so other ways are kept too.
  const literal = literalNameOf(node);
  return [
    pathsTo(node, literal === tag ? [] : [literal], literalNameOf),
    pathsTo(
      node,
      marks.map((mark) => tag + mark),
    ),
    pathsTo(node, subjectsOf(node, [])),
  ];
}
