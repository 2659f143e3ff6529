import type { Scene } from '../../engine/context';
import type { FocusContext } from '../../engine/focus/focus';
import { SENSITIVE_FIELD } from '../../engine/guards';
import { MEDIA } from '../../engine/signals/page';
import { downwards, type Work } from '../../engine/slices';

/** All the rendered evidence that Focus's plan uses, in one batch. */
export function* measureParts({ page, layout }: Scene): Work<FocusContext['sizes']> {
  const sizes: FocusContext['sizes'] = [];
  yield* downwards(page.size, (node) => {
    if (page.media[node] + page.fields[node] === 0) return page.end[node];
    const box =
      page.traits[node] & MEDIA || SENSITIVE_FIELD.test(page.purpose[node])
        ? layout.box(node)
        : null;
    if (box) sizes.push([node, Math.round(box.width), Math.round(box.height)]);
    return node + 1;
  });
  return sizes;
}
