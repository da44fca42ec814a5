// A part of its own, so that the library is fetched only when the camera is started.
import decodeQR from 'qr/decode.js';

const canvas = document.createElement('canvas');

/** The text of the QR code in the video's present frame, if there is one. */
export function scan(video: HTMLVideoElement): string | undefined {
  const { videoWidth: width, videoHeight: height } = video;
  const paint = canvas.getContext('2d', { willReadFrequently: true });
  if (!paint || width === 0) return undefined;
  Object.assign(canvas, { width, height });
  paint.drawImage(video, 0, 0);
  try {
    return decodeQR(paint.getImageData(0, 0, width, height));
  } catch {
    // That is how the library says that it has found none.
    return undefined;
  }
}
