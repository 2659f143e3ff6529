import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../platform/i18n';

interface Props {
  site: string;
  /** Resolves to whether it worked. */
  onForget: (site: string | null) => Promise<boolean>;
}

export function ForgetButtons({ site, onForget }: Props): JSX.Element {
  const [step, setStep] = useState<'idle' | 'confirming' | 'forgotSite' | 'forgotAll'>('idle');
  const forget = (which: string | null): void =>
    void onForget(which).then((done) =>
      setStep(done ? (which === null ? 'forgotAll' : 'forgotSite') : 'idle'),
    );
  return (
    <section class="forget">
      <button class="button" onClick={() => forget(site)}>
        {t('forgetSite')}
      </button>
      <button
        class="button"
        onClick={() => (step === 'confirming' ? forget(null) : setStep('confirming'))}
        onBlur={() => step === 'confirming' && setStep('idle')}
      >
        {t(step === 'confirming' ? 'forgetAllConfirm' : 'forgetAll')}
      </button>
      <p class="muted" role="status">
        {t(`forgetHelp_${step}`)}
      </p>
    </section>
  );
}
