import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../platform/i18n';
import { ConfirmButton } from '../../../ui/confirm-button';
import type { Actions } from '../../../ui/popup-actions';

interface Props {
  site: string;
  onForget: Actions['forget'];
}

export function ForgetButtons({ site, onForget }: Props): JSX.Element {
  const [step, setStep] = useState<'idle' | 'forgotSite' | 'forgotAll'>('idle');
  const forget = (which: string | null): void =>
    void onForget(which).then((done) =>
      setStep(done ? (which === null ? 'forgotAll' : 'forgotSite') : 'idle'),
    );
  return (
    <section class="forget">
      <ConfirmButton
        label={t('forgetSite')}
        confirmation={t('forgetSiteConfirm')}
        subject={site}
        onConfirm={() => forget(site)}
      />
      <ConfirmButton
        label={t('forgetAll')}
        confirmation={t('forgetAllConfirm')}
        onConfirm={() => forget(null)}
      />
      <p class="muted" role="status">
        {t(`forgetHelp_${step}`)}
      </p>
    </section>
  );
}
