import { judgeFocus, type FocusResult } from '../engine/focus/focus';
import { shippedModel } from '../engine/model/shipped';
import type { FocusRequest } from '../protocol/messages';
import { addPart, takeSnapshot } from './uploads';

/** `sender` keeps one tab from adding to another's upload. */
export function answerFocus(
  request: FocusRequest,
  sender: number | 'dashboard',
): FocusResult | void {
  const key = `${sender} ${request.upload}`;
  if (request.type === 'snapshot-part') return addPart(key, request.part);
  return judgeFocus(
    takeSnapshot(key, request.part, request.parts),
    request.context,
    shippedModel(),
  );
}
