export const frame = (source: string, width: number, height: number, more = ''): string =>
  `<iframe src="${source}" width="${width}" height="${height}" style="border:0;display:block" ${more}></iframe>`;
export const link = (address: string, inside: string, more = ''): string =>
  `<a href="${address}" style="display:inline-block" ${more}>${inside}</a>`;
export const blank = (more: string, style: string, inside = ''): string =>
  `<div ${more} style="${style}">${inside}</div>`;
export const OTHER = 'https://other.example';
