// The sounds of a round, made with Web Audio. The engine says when; see RoundScreen::sound.
import type { Sound } from './protocol';

/** A tone that dies away, or with `isRustle` noise round that pitch. Times are seconds. */
interface Note {
  hertz: number;
  length: number;
  volume: number;
  delay?: number;
  isRustle?: boolean;
}

const PEBBLES: Note[] = [
  { hertz: 620, length: 0.07, volume: 0.2 },
  { hertz: 2400, length: 0.03, volume: 0.2, isRustle: true },
];
const COINS: Note[] = [
  { hertz: 2350, length: 0.3, volume: 0.06 },
  { hertz: 3520, length: 0.2, volume: 0.04 },
];
const CARDS: Note[] = [{ hertz: 3200, length: 0.08, volume: 0.35, isRustle: true }];
const PAPER: Note[] = [{ hertz: 1500, length: 0.25, volume: 0.3, isRustle: true }];
const PIECES: Record<string, Note[]> = { coins: COINS, dobble: CARDS, trick: CARDS, triangle: PAPER };

/** Its notes are semitones from the C above middle C. */
const tune = (start: number, gap: number, semitones: number[]): Note[] =>
  semitones.map((semitone, index) => ({
    hertz: 523 * 2 ** (semitone / 12),
    length: index === semitones.length - 1 ? 0.5 : 0.25,
    volume: 0.12,
    delay: start + index * gap,
  }));

/** Each begins after the move that leads to it. */
const TUNES = {
  wrong: tune(0.1, 0.12, [-10, -14]),
  win: tune(0.2, 0.09, [0, 4, 7]),
  chapter: tune(0.7, 0.11, [4, 7, 12, 16]),
  part: tune(0.7, 0.11, [0, 4, 7, 12, 7, 12, 16, 19]),
};

function notesOf(sound: Sound, game: string): Note[] {
  const piece = PIECES[game] ?? PEBBLES;
  if (sound === 'move') return piece;
  return sound === 'reply' ? piece.map((note) => ({ ...note, hertz: note.hertz * 0.7 })) : TUNES[sound];
}

const NOISE_SECONDS = 0.25;
let noiseBuffer: AudioBuffer | undefined;

/** Made once, since a rustle is begun in the tap that it answers. */
function noiseOf(context: BaseAudioContext): AudioBuffer {
  if (noiseBuffer) return noiseBuffer;
  noiseBuffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  const samples = noiseBuffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  return noiseBuffer;
}

function sourceOf(context: BaseAudioContext, { hertz, isRustle }: Note, output: AudioNode) {
  if (!isRustle) {
    const tone = new OscillatorNode(context, { frequency: hertz });
    tone.connect(output);
    return tone;
  }
  const noise = new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true });
  noise.connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: hertz })).connect(output);
  return noise;
}

export function schedule(context: BaseAudioContext, sound: Sound, game: string): void {
  for (const note of notesOf(sound, game)) {
    const start = context.currentTime + (note.delay ?? 0);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(note.volume, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + note.length);
    envelope.connect(context.destination);
    const source = sourceOf(context, note, envelope);
    source.start(start);
    source.stop(start + note.length);
  }
}

/** Longer than any sound. A running context keeps the speaker awake, and drains the battery. */
const IDLE_MS = 2500;
/** A sound that the browser has held back for longer would belong to no move. */
const LATE_MS = 500;
let context: AudioContext | undefined;
let idleTimer = 0;

/** A context takes several frames to make, and the first move's animation would stall on it. */
export function prepare(): AudioContext {
  if (!context) {
    context = new AudioContext();
    void context.suspend();
    noiseOf(context);
  }
  return context;
}

export async function play(sound: Sound, game: string): Promise<void> {
  const asked = performance.now();
  const speaker = prepare();
  clearTimeout(idleTimer);
  idleTimer = window.setTimeout(() => {
    idleTimer = 0;
    void speaker.suspend();
  }, IDLE_MS);
  await speaker.resume();
  if (performance.now() - asked < LATE_MS && !document.hidden) schedule(speaker, sound, game);
}

// A move is made at `pointerup`, but Safari lets sound begin only in the event that follows it.
for (const type of ['touchend', 'click', 'keyup']) {
  addEventListener(type, () => idleTimer && context?.resume(), true);
}
