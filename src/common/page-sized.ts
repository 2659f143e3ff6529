interface Size {
  width: number;
  height: number;
}

const COLUMN: Size = { width: 500, height: 400 };

/** Whether a frame has room for a page: that of a column of text or, in a small window, half of each side. */
export function isPageSized({ width, height }: Size, viewport: Size): boolean {
  return (
    width >= Math.min(COLUMN.width, viewport.width / 2) &&
    height >= Math.min(COLUMN.height, viewport.height / 2)
  );
}
