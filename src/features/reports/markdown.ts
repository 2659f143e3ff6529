import type { Nodes as HastNodes } from 'hast';
import { fromHtmlIsomorphic } from 'hast-util-from-html-isomorphic';
import { toMdast, type Handle } from 'hast-util-to-mdast';
import type { List, ListItem, Nodes } from 'mdast';
import { gfmStrikethroughToMarkdown } from 'mdast-util-gfm-strikethrough';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { gfmTaskListItemToMarkdown } from 'mdast-util-gfm-task-list-item';
import { defaultHandlers, toMarkdown as serialise, type Options } from 'mdast-util-to-markdown';

/** Markdown has no other way to write a superscript or a subscript. */
const keepTag: Handle = (state, element) => [
  { type: 'html', value: `<${element.tagName}>` },
  ...state.all(element),
  { type: 'html', value: `</${element.tagName}>` },
];

const OPTIONS: Options = {
  bullet: '-',
  listItemIndent: 'tab',
  resourceLink: true,
  extensions: [
    gfmTableToMarkdown({ tablePipeAlign: false }),
    gfmStrikethroughToMarkdown(),
    gfmTaskListItemToMarkdown(),
  ],
  handlers: {
    // Not every renderer knows the backslash that it would end a line with.
    break: (...parameters: Parameters<typeof defaultHandlers.break>) =>
      defaultHandlers.break(...parameters).replace('\\', '  '),
    list(list: List, parent, state, info) {
      // One bullet throughout. It would take another, to keep a list apart from the one before.
      if (!list.ordered) state.bulletLastUsed = undefined;
      return defaultHandlers.list(list, parent, state, info);
    },
    // Left to itself, it searches the list for each item's number.
    listItem(item: ListItem, parent, state, info) {
      const list = parent as List;
      const start = (list.start ?? 1) + (state.indexStack.at(-1) ?? 0);
      return defaultHandlers.listItem(item, { ...list, start, children: [item] }, state, info);
    },
  },
};

/** Two code spans that touch would be read as one with backticks in it, and what follows as markup. */
function mendCode(node: Nodes, isInCell: boolean): void {
  if (node.type === 'inlineCode') {
    node.value = node.value.replace(/\s+/g, ' ');
    // In a cell, a backslash before a pipe cannot be escaped.
    if (isInCell) node.value = node.value.replaceAll('\\|', '\\ |');
  }
  if (!('children' in node)) return;
  const children: Nodes[] = [];
  for (const child of node.children) {
    const last = children.at(-1);
    if (last?.type === 'inlineCode' && child.type === 'inlineCode') last.value += child.value;
    else children.push(child);
  }
  Object.assign(node, { children });
  for (const child of children) mendCode(child, isInCell || node.type === 'tableCell');
}

/** Converts what the inspector extracts. */
export function toMarkdown(html: string): string {
  const parsed = fromHtmlIsomorphic(html, { fragment: true }) as HastNodes;
  const tree = toMdast(parsed, {
    handlers: { sup: keepTag, sub: keepTag },
  });
  mendCode(tree, false);
  return serialise(tree, OPTIONS);
}
