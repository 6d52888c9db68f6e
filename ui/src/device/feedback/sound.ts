/** The game's sounds, each a few fading sine tones: short ones knock like wood, long ones chime. */

import type { Cue } from "./cues";

/** Times are in seconds. */
type Tone = readonly [start: number, hertz: number, loudness: number, length: number];

const knock = (start: number, hertz: number, loudness: number): Tone[] => [
  [start, hertz, loudness, 0.09],
  [start, hertz * 2.3, loudness * 0.5, 0.05],
  [start, hertz * 5.1, loudness * 0.2, 0.025],
];

const chime = (notes: number[], step: number): Tone[] =>
  notes.flatMap((hertz, index): Tone[] => [
    [index * step, hertz, 0.06, 0.7],
    [index * step, hertz * 2, 0.012, 0.35],
  ]);

const chord = (start: number, notes: number[]): Tone[] =>
  notes.map((hertz, index): Tone => [start + index * 0.015, hertz, 0.05, 1.7]);

const SOUNDS: Record<Cue, Tone[]> = {
  place: knock(0, 290, 0.2),
  slide: [...knock(0, 190, 0.04), ...knock(0.03, 210, 0.05), ...knock(0.08, 250, 0.15)],
  remove: [...knock(0, 420, 0.1), ...knock(0.07, 520, 0.06)],
  mill: chime([587, 880], 0.09),
  solved: chime([392, 494, 587, 784], 0.12),
  win: [...chime([392, 523, 659, 784, 659, 784], 0.1), ...chord(0.66, [262, 523, 659, 784, 1047])],
  end: chime([440, 392, 294], 0.17),
};

const BETWEEN_CUES_S = 0.22;
/** A sound that could not start within this time would no longer match the board. */
const TOO_LATE_MS = 400;
const LULL_MS = 250;

export interface Speaker {
  /** Plays the cues one after another. */
  play(cues: readonly Cue[]): Promise<void>;
}

/** Calls `run` once the player has touched nothing for a moment. */
function inLull(run: () => void): void {
  const inputs = ["pointerdown", "pointerup", "keydown"];
  let timer = setTimeout(finish, LULL_MS);
  function postpone(): void {
    clearTimeout(timer);
    timer = setTimeout(finish, LULL_MS);
  }
  function finish(): void {
    for (const input of inputs) removeEventListener(input, postpone);
    run();
  }
  for (const input of inputs) addEventListener(input, postpone);
}

function strike(audio: AudioContext, at: number, tone: Tone, onEnded: () => void): void {
  const [start, hertz, loudness, length] = tone;
  const oscillator = new OscillatorNode(audio, { frequency: hertz });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, at + start);
  envelope.gain.linearRampToValueAtTime(loudness, at + start + 0.003);
  envelope.gain.exponentialRampToValueAtTime(0.0001, at + start + length);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(at + start);
  oscillator.stop(at + start + length);
  oscillator.onended = (): void => {
    envelope.disconnect();
    onEnded();
  };
}

function speakerOn(audio: AudioContext): Speaker {
  let sounding = 0;

  /** A running context keeps a thread busy even in silence. */
  function restIfSilent(): void {
    if (sounding === 0) audio.suspend().catch(() => {});
  }

  function toneEnded(): void {
    sounding--;
    restIfSilent();
  }

  restIfSilent();
  return {
    async play(cues) {
      const asked = performance.now();
      await audio.resume();
      if (performance.now() - asked > TOO_LATE_MS) {
        restIfSilent();
        return;
      }
      for (const [index, cue] of cues.entries()) {
        const at = audio.currentTime + 0.01 + index * BETWEEN_CUES_S;
        for (const tone of SOUNDS[cue]) {
          strike(audio, at, tone, toneEnded);
          sounding++;
        }
      }
    },
  };
}

/**
 * Opening the audio device can block the page for most of a second. So it waits for a lull,
 * usually while the player first looks at the board. It rejects if there is no such device.
 */
export async function openSpeaker(): Promise<Speaker> {
  await new Promise<void>(inLull);
  return speakerOn(new AudioContext());
}
