import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pipeline } from 'node:stream/promises';
import { findProgram } from './find.ts';

export const findFfmpeg = () => findProgram('FFMPEG_PATH', ['ffmpeg', 'ffmpeg.exe']);

export function requireFfmpeg(): string {
  const ffmpeg = findFfmpeg();
  if (!ffmpeg) throw new Error('This needs ffmpeg: put it on PATH, or name it in FFMPEG_PATH.');
  return ffmpeg;
}

/** Writes JPEG frames to a silent MP4, in the colours and the form that every browser plays. */
export async function writeVideo(file: string, frames: readonly Buffer[], framesASecond: number): Promise<void> {
  const input = `-f image2pipe -c:v mjpeg -framerate ${framesASecond} -i -`;
  const colours = '-vf scale=out_color_matrix=bt709:out_range=tv,format=yuv420p -colorspace bt709';
  const output = '-c:v libx264 -preset fast -crf 18 -movflags +faststart';
  const options = `-y -loglevel error ${input} ${colours} ${output}`.split(' ');
  const ffmpeg = spawn(requireFfmpeg(), [...options, file], { stdio: ['pipe', 'inherit', 'inherit'] });
  // If it stops reading, its own status and message say why.
  const [[status]] = await Promise.all([once(ffmpeg, 'close'), pipeline(frames, ffmpeg.stdin).catch(() => {})]);
  if (status !== 0) throw new Error(`ffmpeg could not write ${file}.`);
}
