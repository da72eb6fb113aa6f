import type { Lesson } from '../core/lesson.ts';
import type { GameId } from '../core/rules.ts';
import { abraLesson } from './abra/lesson.ts';
import { zooLesson } from './zoo/lesson.ts';

export const LESSONS: Readonly<Record<GameId, Lesson>> = { abra: abraLesson, zoo: zooLesson };
