import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createMp3Encoder } from 'wasm-media-encoders';
import { CUES, THEMES } from '../../../src/audio/sounds.ts';
import { renderCue } from './effects.ts';
import { SAMPLE_RATE, type Sound } from './signal.ts';
import { renderTheme } from './themes.ts';

/** Writes `<cue>.mp3` and `theme-<theme>.mp3`, the same bytes every time. */
export async function buildSounds(outDir: string): Promise<void> {
  const encoder = await createMp3Encoder();
  const write = (name: string, sound: Sound, bitrate: 48 | 64) => {
    encoder.configure({ sampleRate: SAMPLE_RATE, channels: 1, bitrate });
    // The encoder reuses its buffer, so the first part is copied out before the last is asked for.
    const body = Buffer.from(encoder.encode([sound]));
    return writeFile(join(outDir, `${name}.mp3`), Buffer.concat([body, encoder.finalize()]));
  };
  for (const cue of CUES) await write(cue, renderCue(cue), 64);
  for (const theme of THEMES) await write(`theme-${theme}`, renderTheme(theme), 48);
}
