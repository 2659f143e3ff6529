import '../ui/theme.css';
import { render } from 'preact';
import { errorMessage } from '../common/error-message';
import { t } from '../platform/i18n';
import { ignoreStrayDoubleClicks } from '../ui/double-clicks';
import { Notice } from '../ui/notice';
import { Popup } from './popup';
import { findTab } from './tab/find-tab';

ignoreStrayDoubleClicks();
findTab().then(
  (tab) => render(<Popup {...tab} />, document.body),
  (error: unknown) =>
    render(<Notice title={t('obstacle_unknown')} text={errorMessage(error)} />, document.body),
);
