import type { ComponentChildren, ComponentType } from 'preact';
import type { Expression } from '../art/cast/expressions.ts';
import type { PictureName } from '../art/picture-names.ts';
import { loadPictures } from '../art/pictures.ts';
import type { Cue } from '../audio/sounds.ts';
import type { RivalId } from '../core/characters.ts';
import type { Options } from '../core/options.ts';
import type { Moment, Picks, RoomLesson } from '../core/room-lesson.ts';
import type { GameId } from '../core/rules.ts';

/** How a character looks, and what it holds up. */
export interface Pose {
  readonly expression: Expression;
  readonly sign?: ComponentChildren;
}

export interface ControlsProps {
  readonly step: number;
  readonly onChoose: (choice: number) => void;
}

/** How a game shows its room lesson, on a stage or on a learner's own screen. */
export interface RoomLessonUi {
  readonly lesson: RoomLesson;
  readonly rival: RivalId;
  readonly pictures: readonly PictureName[];
  /** During the suspense it is still the question. The last is about the match to come, and so follows its house rules. */
  sentence(moment: Moment, rivalName: string, houseRules?: Options): string;
  /** Under the last sentence: where to learn what the lesson leaves out. */
  closingNote?(): string;
  cue(moment: Moment): Cue | undefined;
  learnerPose(moment: Moment, picks: Picks): Pose;
  rivalPose(moment: Moment): Pose;
  /** What lies on the table. */
  readonly Table: ComponentType<{ readonly moment: Moment }>;
  /** For every step but the last. */
  readonly Controls: ComponentType<ControlsProps>;
}

const lessons = import.meta.glob<RoomLessonUi>('./*/room-lesson/ui.tsx', { import: 'roomLesson' });

export async function loadRoomLesson(game: GameId): Promise<RoomLessonUi> {
  const ui = await lessons[`./${game}/room-lesson/ui.tsx`]?.();
  if (!ui) throw new Error(`The game "${game}" has no room lesson.`);
  await loadPictures(ui.pictures);
  return ui;
}
