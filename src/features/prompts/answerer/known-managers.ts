import AutoConsent, { type ContentScriptMessage } from '@duckduckgo/autoconsent';
import rules from 'virtual:autoconsent-rules';
import { askWorker } from '../../../protocol/transport';
import { pollFor } from '../has-gone';
import { vetoAcceptance } from './safeguards';

const OPT_OUT_MILLISECONDS = 6000;
const STEP_MILLISECONDS = 2000;
const LOGS = {
  lifecycle: false,
  rulesteps: false,
  detectionsteps: false,
  evals: false,
  errors: false,
  messages: false,
  waits: false,
};

type Manager = AutoConsent['rules'][number];

function start(): AutoConsent {
  async function onMessage(message: ContentScriptMessage): Promise<void> {
    if (message.type !== 'eval' || !message.snippetId) return;
    const result = await askWorker({ type: 'run-snippet', name: message.snippetId });
    await autoconsent.receiveMessageCallback({ type: 'evalResp', id: message.id, result });
  }
  // Disabled, it starts no search of its own: Winnow has found the prompt already.
  const autoconsent: AutoConsent = new AutoConsent(
    (message) => onMessage(message).catch(() => undefined),
    { enabled: false, logs: LOGS },
  );
  autoconsent.parseDeclarativeRules({ autoconsent: rules });
  // Hiding is Winnow's job, which can undo it, and must not pass for an answer.
  for (const name of ['hide', 'setStyle', 'addStyle', 'removeClass'] as const)
    autoconsent.domActions[name] = () => true;
  // A rule that waits in vain holds up the other way of answering.
  const { domActions: actions } = autoconsent;
  const [waitFor, waitToSee] = [
    actions.waitForElement.bind(actions),
    actions.waitForVisible.bind(actions),
  ];
  const capped = (timeout = STEP_MILLISECONDS): number => Math.min(timeout, STEP_MILLISECONDS);
  actions.waitForElement = (selector, timeout) => waitFor(selector, capped(timeout));
  actions.waitForVisible = (selector, timeout, check) =>
    waitToSee(selector, capped(timeout), check);
  return autoconsent;
}

async function findOpen(autoconsent: AutoConsent): Promise<Manager | undefined> {
  const isOpen = async (manager: Manager): Promise<Manager> => {
    if (manager.checkRunContext() && (await manager.detectCmp()) && (await manager.detectPopup()))
      return manager;
    throw new Error('Its prompt is not open.');
  };
  return Promise.any(autoconsent.rules.map(isOpen)).catch(() => undefined);
}

/** Has autoconsent refuse, if it knows the manager. Resolves to whether it says that it has. */
export async function refuseKnownManager(root: Element): Promise<boolean> {
  const autoconsent = start();
  const guarding = new AbortController();
  let outcome: 'refused' | 'failed' | undefined;
  vetoAcceptance(root, guarding.signal, () => (outcome ??= 'failed'));
  findOpen(autoconsent)
    .then((manager) => manager?.optOut())
    .then(
      (isDone) => (outcome ??= isDone ? 'refused' : 'failed'),
      () => (outcome ??= 'failed'),
    );
  await pollFor(() => outcome, OPT_OUT_MILLISECONDS);
  // A rule cannot be stopped, so one that is still running is left with nothing to press.
  autoconsent.domActions.elementSelector = () => [];
  autoconsent.domActions.clickElement = () => Promise.resolve(false);
  guarding.abort();
  return outcome === 'refused';
}
