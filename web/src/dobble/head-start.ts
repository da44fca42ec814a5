import { type Bitmap, close } from './bitmap-art';
import { type Deck, sizeOf, widthOf } from './deck';
import type { Order } from './picture-worker';
import { type Printable, pixelsFor } from './printable';

/** Hardly any symbol is wider than this share of its card, over the root of the number of symbols on it. */
const WIDEST = 1.35;
/** Of all the decoded pictures that wait: 64 MB. */
const MOST_PIXELS = 2 ** 24;

export const likelySide = (deck: Deck): number =>
  pixelsFor((WIDEST * widthOf(deck)) / Math.sqrt(sizeOf(deck)));

/** Has a worker prepare own pictures for the PDF, before the layout has said how large each will be. */
export class HeadStart {
  private readonly orders = new Map<string, { side: number; result: Promise<Printable | undefined> }>();
  /** Of the orders that the worker has yet to answer, in turn. */
  private readonly answers: ((printable?: Printable) => void)[] = [];
  private offers: [id: string, Order & { picture: ImageBitmap }][] = [];
  private worker?: Promise<Worker>;
  /** Safari cannot draw in a worker before 16.4. */
  private isPossible = 'OffscreenCanvas' in window;

  constructor(private readonly startWorker: () => Promise<Worker>) {}

  /** Nothing if it was not ordered, has failed or is too small. The page must then make it. */
  async get(id: string, side: number): Promise<Printable | undefined> {
    const order = this.orders.get(id);
    return order && order.side >= side ? order.result : undefined;
  }

  forgetAll(): void {
    this.orders.clear();
  }

  /** Takes over a bitmap that would be closed now, which saves decoding the picture again. */
  offer(id: string, { picture, ...order }: Omit<Order, 'picture'> & { picture: Bitmap }): void {
    const pixels = this.offers.reduce((sum, [, { picture }]) => sum + picture.width * picture.height, 0);
    if (!this.isPossible || !('close' in picture) || pixels >= MOST_PIXELS) close(picture);
    else this.offers.push([id, { ...order, picture }]);
  }

  /** Only once all files are read. The user waits for that, and decoding needs the other core. */
  orderOffers(): void {
    for (const [id, order] of this.offers.splice(0)) if (!this.order(id, order)) order.picture.close();
  }

  /** Returns whether there was anything to do. */
  order(id: string, order: Order): boolean {
    if (!this.isPossible || this.orders.get(id)?.side === order.side) return false;
    this.orders.set(id, { side: order.side, result: new Promise((resolve) => this.answers.push(resolve)) });
    const giveUp = (): void => {
      this.isPossible = false;
      for (const answer of this.answers.splice(0)) answer();
    };
    const onmessage = ({ data }: MessageEvent) => this.answers.shift()?.(data);
    this.worker ??= this.startWorker().then((worker) =>
      Object.assign(worker, { onmessage, onerror: giveUp }),
    );
    const moved = 'close' in order.picture ? [order.picture] : [];
    this.worker.then((worker) => worker.postMessage(order, moved)).catch(giveUp);
    return true;
  }
}
