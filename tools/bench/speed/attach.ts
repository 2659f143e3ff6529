import { withDeadline } from '../../browser/deadline';
import type { Session } from '../../browser/extension';

interface Reply {
  id?: number;
  result?: unknown;
  error?: { message: string };
}

export interface WorkerLine {
  send: (method: string, params?: object) => Promise<unknown>;
  detach(): Promise<void>;
}

/** To one of the extension's workers. Playwright opens no line to a worker, so a page's line carries the messages. */
export async function attachToWorker(
  session: Session,
  kind: 'service_worker' | 'worker',
): Promise<WorkerLine> {
  const devtools = await session.context.newCDPSession(await session.controlPage());
  const { targetInfos } = await devtools.send('Target.getTargets');
  const worker = targetInfos.find(
    ({ type, url }) => type === kind && url.includes(session.extensionId),
  );
  if (!worker) throw new Error('The worker is not running.');
  const { sessionId } = await devtools.send('Target.attachToTarget', {
    targetId: worker.targetId,
    flatten: false,
  });
  const waiting = new Map<number | undefined, (reply: Reply) => void>();
  devtools.on('Target.receivedMessageFromTarget', ({ message }) => {
    const reply = JSON.parse(message) as Reply;
    waiting.get(reply.id)?.(reply);
  });
  const send = async (method: string, params?: object): Promise<unknown> => {
    const id = waiting.size + 1;
    const reply = new Promise<Reply>((resolve) => waiting.set(id, resolve));
    const message = JSON.stringify({ id, method, params });
    await devtools.send('Target.sendMessageToTarget', { sessionId, message });
    const { result, error } = await withDeadline(reply, 30_000, `The worker ignored ${method}.`);
    if (error) throw new Error(error.message);
    return result;
  };
  return { send, detach: () => devtools.detach() };
}
