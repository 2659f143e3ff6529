import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { siteOf } from '../../../common/site';
import { CATEGORIES, isFocusCategory } from '../../../engine/verdict';
import { t } from '../../../platform/i18n';
import { isFramed, type PageReport } from '../../../protocol/report';
import type { Settings } from '../../../storage/settings/settings';
import { CATEGORY_COLOURS } from '../../../ui/category-colours';
import { Notice } from '../../../ui/notice';
import type { Actions } from '../../../ui/popup-actions';
import { BlockItem } from './block-item';
import { PageMap } from './page-map';
import { PictureNotes } from './picture-notes';
import { SiteChoices } from './site-choices';
import './removed-blocks.css';

interface Props {
  report: PageReport;
  settings: Settings;
  actions: Actions;
  /** Notes to show below the rows. */
  children: ComponentChildren;
}

export function RemovedBlocks({
  report: { url, blocks, pageSize, pictures, prompts, rules },
  settings,
  actions,
  children,
}: Props): JSX.Element {
  const [chosenId, setChosenId] = useState<number | null>(null);
  const site = siteOf(url);
  const framed = blocks.filter(isFramed);
  useEffect(() => {
    document.getElementById(`block-${chosenId}`)?.scrollIntoView({ block: 'nearest' });
  }, [chosenId]);
  function choose(id: number): void {
    setChosenId(id);
    if (!framed.some((block) => block.id === id)) actions.reveal(id);
  }
  return (
    <div class="removed">
      {/* A row can go with the button that had the focus, which then falls back to here. */}
      <div class="rows" tabIndex={-1}>
        {blocks.length + prompts.length === 0 && (
          <Notice title={t('noNoise')} text={t('noNoiseHelp')} />
        )}
        {CATEGORIES.map((category) => {
          const members = blocks.filter((block) => block.category === category);
          if (members.length === 0) return null;
          return (
            <details key={category} class="category" open>
              <summary>
                <span class="swatch" style={{ background: CATEGORY_COLOURS[category] }} />
                {t(`category_${category}`)}
                {isFocusCategory(category) && <span class="muted">{t('focusOnly')}</span>}{' '}
                <span class="count">{members.length}</span>
              </summary>
              <ul>
                {members.map((block) => (
                  <BlockItem
                    key={block.id}
                    block={block}
                    isChosen={block.id === chosenId}
                    onChoose={choose}
                    actions={actions}
                  />
                ))}
              </ul>
              {site !== null &&
                category !== 'custom' &&
                members.some(({ id }) => id === chosenId) && (
                  <button
                    class="link spare"
                    onClick={() =>
                      actions.change({ kind: 'site-category', site, category, hides: false })
                    }
                  >
                    {t('spareCategory', t(`category_${category}`))}
                  </button>
                )}
            </details>
          );
        })}
        {children}
        {pictures && <PictureNotes tally={pictures} />}
        {framed.length > 0 && <p class="muted note">{t('framedBlocks')}</p>}
        {site !== null && (
          <SiteChoices site={site} rules={rules} settings={settings} actions={actions} />
        )}
      </div>
      {pageSize && blocks.length > 0 && (
        <PageMap blocks={blocks} pageSize={pageSize} chosenId={chosenId} onChoose={choose} />
      )}
    </div>
  );
}
