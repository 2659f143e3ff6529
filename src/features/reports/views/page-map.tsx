import type { JSX } from 'preact';
import type { Size } from '../../../engine/snapshot/layout';
import { t } from '../../../platform/i18n';
import type { BlockReport } from '../../../protocol/report';
import { CATEGORY_COLOURS } from '../../../ui/category-colours';

interface Props {
  blocks: BlockReport[];
  pageSize: Size;
  chosenId: number | null;
  onChoose: (id: number) => void;
}

/** The whole page, squeezed to the panel's height. The rows beside it do the same by keyboard. */
export function PageMap({ blocks, pageSize, chosenId, onChoose }: Props): JSX.Element {
  return (
    <svg
      class="page-map"
      role="img"
      aria-label={t('pageMap')}
      viewBox={`0 0 ${pageSize.width} ${pageSize.height}`}
      preserveAspectRatio="none"
    >
      {blocks
        .toSorted((a, b) => b.width * b.height - a.width * a.height)
        .map((block) => (
          <rect
            key={block.id}
            class={[block.restored && 'restored', block.id === chosenId && 'chosen']
              .filter(Boolean)
              .join(' ')}
            x={block.left}
            y={block.top}
            width={block.width}
            height={block.height}
            style={{ color: CATEGORY_COLOURS[block.category] }}
            onClick={() => onChoose(block.id)}
          >
            <title>{t(`category_${block.category}`)}</title>
          </rect>
        ))}
    </svg>
  );
}
