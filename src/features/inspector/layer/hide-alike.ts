import { errorMessage } from '../../../common/error-message';
import { areaOf } from '../../../engine/snapshot/layout';
import { rectOf, selectAll } from '../../../page/read/dom';
import { t } from '../../../platform/i18n';
import type { MenuPoint, PickerHost } from '../contract';
import { elementAt } from './element-at';
import { notify } from './highlight';
import type { Layer } from './layer';
import { visibleRectOf } from './outline';
import { offerUndo } from './undo-bar';

/** The picture that an element is, that fills most of it, or that it lies over as a clear link does. */
export function pictureOf(element: Element): HTMLImageElement | undefined {
  if (!element.isConnected) return undefined;
  const box = visibleRectOf(element);
  const tree = element.getRootNode() as Document | ShadowRoot;
  const beneath = tree.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return [element, ...selectAll(element, 'img'), ...beneath]
    .filter((candidate) => candidate instanceof HTMLImageElement)
    .find((picture) => areaOf(rectOf(picture)) >= areaOf(box) / 2);
}

/** The layer must be empty, because the picture may have to be read from the screen. */
export function hideAlike(
  layer: Layer,
  picture: HTMLImageElement | undefined,
  host: PickerHost,
): void {
  if (!picture) return notify(layer, t('noPictureHere'));
  // The glass takes the pointer off the picture, and so ends its hover effect.
  layer.grab(
    () => undefined,
    () => undefined,
  );
  host
    .hideAlike(picture)
    .finally(() => layer.release())
    .then(
      ({ isFromScreen, undo }) =>
        offerUndo(layer, t(isFromScreen ? 'alikeDoneFromScreen' : 'alikeDone'), undo),
      (error: unknown) => notify(layer, t('failure', errorMessage(error))),
    );
}

export function hideAlikeAt(layer: Layer, point: MenuPoint | undefined, host: PickerHost): void {
  const element = point && elementAt(point.x, point.y);
  const picture = element && pictureOf(element);
  if (point?.address && point.address !== picture?.currentSrc) notify(layer, t('pictureMoved'));
  else hideAlike(layer, picture, host);
}
