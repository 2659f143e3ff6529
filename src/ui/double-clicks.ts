/**
 * The first click of a double click can remove its row or open a dialog, which puts another control
 * under the pointer. The second was not meant for that one, and neither presses nor focuses it.
 */
export function ignoreStrayDoubleClicks(): void {
  let first: Element | null = null;
  const onPress = (event: MouseEvent): void => {
    const control = (event.target as Element).closest('button, a, summary');
    if (event.detail <= 1) first = control;
    else if (control && control !== first) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener('mousedown', onPress, true);
  addEventListener('click', onPress, true);
}
