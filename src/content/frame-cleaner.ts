// The script that cleans a content frame. It reads no storage, and does nothing until the top page tells it to.
import { ownDocument } from '../protocol/address';
import { FRAME_REQUESTS } from '../protocol/frame-messages';
import { dispatch } from '../protocol/message';
import { answerMessages, documentOf } from '../protocol/transport';
import { Frame } from './frame';
import { takeOver } from './instance';

let frame: Frame | undefined;

function answer(received: unknown): unknown {
  if ((Object(received) as { type?: unknown }).type === 'ping') return undefined;
  const own = (frame ??= new Frame());
  return dispatch(
    FRAME_REQUESTS,
    {
      follow: ({ settings }) => own.follow(settings),
      restore: ({ id, restored }) => own.restore(id, restored),
    },
    received,
    undefined,
  );
}

if (takeOver(() => frame?.stop()))
  answerMessages(
    (received, sender) => {
      if (sender.tab) throw new Error("Only Winnow's worker may ask a frame.");
      return answer(received);
    },
    // A message to the whole tab is the top page's to answer, and the first answer counts.
    (received) => documentOf(received) === ownDocument() && !frame?.hasLeft,
  );
