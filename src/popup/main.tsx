import '../ui/theme.css';
import { render } from 'preact';
import { errorMessage } from '../core/error-message';
import { t } from '../platform/i18n';
import { Notice } from '../ui/notice';
import { Popup } from './popup';
import { findTabId } from './tab/find-tab';

findTabId().then(
  (tabId) => render(<Popup tabId={tabId} />, document.body),
  (error: unknown) =>
    render(<Notice title={t('obstacle_unknown')} text={errorMessage(error)} />, document.body),
);
