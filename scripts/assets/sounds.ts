import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createMp3Encoder } from 'wasm-media-encoders';
import type { Recipes } from '../../src/audio/synth/effects.ts';
import { renderTheme, type Scores } from '../../src/audio/synth/score.ts';
import { SAMPLE_RATE, type Sound } from '../../src/audio/synth/signal.ts';
import { importFrom, SOUND_FOLDERS } from './sources.ts';

/** Writes `<owner>.cue.<name>.mp3` and `<owner>.theme.<name>.mp3`, the same bytes every time. */
export async function buildSounds(outDir: string): Promise<void> {
  const encoder = await createMp3Encoder();
  const write = (name: string, sound: Sound, bitrate: 48 | 64) => {
    encoder.configure({ sampleRate: SAMPLE_RATE, channels: 1, bitrate });
    // The encoder reuses its buffer, so the first part is copied out before the last is asked for.
    const body = Buffer.from(encoder.encode([sound]));
    return writeFile(join(outDir, `${name}.mp3`), Buffer.concat([body, encoder.finalize()]));
  };
  for (const folder of SOUND_FOLDERS) {
    const { CUES = {}, THEMES = {} } = await importFrom<{ CUES?: Recipes; THEMES?: Scores }>(folder, 'sounds.ts');
    for (const [name, recipe] of Object.entries(CUES)) await write(`${folder.owner}.cue.${name}`, recipe(), 64);
    for (const [name, score] of Object.entries(THEMES)) {
      await write(`${folder.owner}.theme.${name}`, renderTheme(score), 48);
    }
  }
}
