import type { JSX } from 'preact';
import { browserName } from '../platform/browser-name';
import { t } from '../platform/i18n';
import { Notice } from '../ui/notice';
import type { Obstacle } from './tab/obstacle';

interface Props {
  obstacle: Obstacle;
  cause: string;
}

/** Says why Winnow cannot run in the tab. Withheld access has its own offer, at the popup's top. */
export function ObstacleNotice({ obstacle, cause }: Props): JSX.Element | null {
  if (obstacle === 'withheld') return null;
  const isFile = obstacle === 'file' || obstacle === 'blankOrFile';
  const help = isFile && browserName() === 'firefox' ? 'firefoxFile' : obstacle;
  return <Notice title={t(`obstacle_${obstacle}`)} text={t(`obstacleHelp_${help}`, cause)} />;
}
