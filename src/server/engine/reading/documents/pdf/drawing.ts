import type { getDocumentProxy } from 'unpdf';

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
export type Page = Awaited<ReturnType<Pdf['getPage']>>;
type Layers = Awaited<ReturnType<Pdf['getOptionalContentConfig']>>;

/** What only a page's drawing commands tell. */
export interface Drawing {
  /** The share of the page that each picture covers. */
  pictures: number[];
  isHidden(text: string): boolean;
}

/** In square points. Anything smaller is an icon. */
const SMALLEST_PICTURE = 40 * 40;
const INVISIBLE_INK = 3;

// Node 20 lacks this, and without it the library silently ends a page's commands at the first font.
if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    value(this: ArrayBuffer, length: number): ArrayBuffer {
      return this.slice(0, length);
    },
  });
}

function squeezed(text: string): string {
  return text.normalize('NFKC').replace(/\s/g, '');
}

export async function readDrawing(page: Page, layers: Layers): Promise<Drawing> {
  const { OPS, AnnotationMode } = await (await import('unpdf')).getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const { width, height } = page.getViewport({ scale: 1 });
  const pictures: number[] = [];
  const text = { shown: '', inkless: '', switchedOff: '' };
  const saved: { area: number; hasInk: boolean }[] = [];
  const openLayers: boolean[] = [];
  let state = { area: 1, hasInk: true };

  fnArray.forEach((command, index) => {
    const values = argsArray[index];
    if (command === OPS.save) saved.push(state);
    else if (command === OPS.restore) state = saved.pop() ?? state;
    else if (command === OPS.setTextRenderingMode) state = { ...state, hasInk: values[0] !== INVISIBLE_INK };
    else if (command === OPS.transform) {
      // Pictures are not decoded. Each is known by the square of one point that is stretched to its size.
      const area = state.area * Math.abs(values[0] * values[3] - values[1] * values[2]);
      if (area > SMALLEST_PICTURE && state.area <= SMALLEST_PICTURE) pictures.push(area / (width * height));
      state = { ...state, area };
    } else if (command === OPS.beginMarkedContent || command === OPS.beginMarkedContentProps)
      openLayers.push(values[0] !== 'OC' || layers.isVisible(values[1]));
    else if (command === OPS.endMarkedContent) openLayers.pop();
    else if (command === OPS.showText) {
      const kind = openLayers.includes(false) ? 'switchedOff' : state.hasInk ? 'shown' : 'inkless';
      text[kind] += values[0].map((glyph: { unicode?: string } | null) => glyph?.unicode ?? '').join('');
    }
  });

  // Text recognition lays its words over a scan without ink.
  const isRecognised = pictures.length > 0 || text.shown === '';
  const hidden = squeezed(text.switchedOff + (isRecognised ? '' : text.inkless));
  const shown = squeezed(text.shown);
  return {
    pictures,
    isHidden: (run) => hidden !== '' && hidden.includes(squeezed(run)) && !shown.includes(squeezed(run)),
  };
}
