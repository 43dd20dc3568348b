// Quiet sounds, made on the spot.

import { saved } from "../saved.js";

/** Each is its notes in hertz, and the seconds that a note rings. */
const SOUNDS = {
	pick: { notes: [620], ring: 0.05 },
	land: { notes: [330], ring: 0.09 },
	refusal: { notes: [170, 140], ring: 0.1 },
	turn: { notes: [659, 880], ring: 0.45 },
	hurry: { notes: [880, 880, 880], ring: 0.08 },
	said: { notes: [988], ring: 0.15 },
	over: { notes: [523, 659, 784, 1047], ring: 0.6 },
};
const VOLUME = 0.08;
const NOTE_GAP = 0.11;

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only after a tap or a key. */
export function wakeSound() {
	if (!saved.sound || !window.AudioContext) return;
	audio ??= new AudioContext();
	audio.resume();
}

/** @param {keyof typeof SOUNDS} name @param {number} [rise] in whole tones, as a chain climbs */
export function sound(name, rise = 0) {
	if (!saved.sound || audio?.state !== "running") return;
	const { notes, ring } = SOUNDS[name];
	for (const [index, note] of notes.entries()) {
		const start = audio.currentTime + index * NOTE_GAP;
		const tone = new OscillatorNode(audio, { frequency: note * 2 ** (rise / 6) });
		const fade = new GainNode(audio, { gain: VOLUME });
		fade.gain.setTargetAtTime(0, start, ring / 4);
		tone.connect(fade).connect(audio.destination);
		tone.start(start);
		tone.stop(start + ring * 2);
	}
}
