import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { findTable, stageTable } from '../../src/online/client.ts';
import { createTable } from '../../src/online/index.ts';
import { newToken } from '../../src/online/request-socket.ts';
import { lessonCue } from '../../src/protocol/cues.ts';
import { LESSON_STEPS, stepOf } from '../../src/protocol/lesson.ts';
import {
  eventually,
  folder,
  gather,
  HASTY,
  NO_PINGS,
  open,
  seatNamed,
  serve,
  skip,
  start,
  tableOf,
} from './helpers.ts';

const TIMES = { ...HASTY, ...NO_PINGS, standIn: 600_000 };
const NEW = { newTo: ['zoo'], isLearning: false };

const stepAt = (client) => tableOf(client).lesson && stepOf(tableOf(client).lesson);

async function classroom(server, people) {
  const code = await stageTable(server.url, 'zoo');
  const stage = await open(server.url, code, newToken(), 'stage');
  const hands = [];
  for (const number of range(people)) {
    hands.push(await open(server.url, code, newToken(), 'hand'));
    await hands.at(-1).sit({ name: `Person ${number}` });
  }
  await eventually(() => tableOf(hands[0]).hasStage).toBe(true);
  if (people < 6) await hands[0].addBot('easy');
  expect(await hands[0].beginLesson('zoo')).toBeNull();
  return { code, stage, hands };
}

test.each([1, 6])('each step waits for all of %i people, and for no bot or watcher', async (people) => {
  const server = await serve({ times: TIMES });
  const { code, stage, hands } = await classroom(server, people);
  expect(await (await open(server.url, code)).answerLesson(0, 0)).toBe('not-seated');
  for (const step of range(LESSON_STEPS)) {
    for (const hand of hands) {
      await eventually(() => stepAt(hand)).toBe(step);
      await hand.answerLesson(step, 0);
    }
  }
  await eventually(() => tableOf(stage)).toMatchObject({ lesson: null, phase: 'lobby' });
});

test('each step is awaited until the stage says that it is up, and only the stage can say so', async () => {
  const {
    stage,
    hands: [hand],
  } = await classroom(await serve({ times: TIMES }), 1);
  const awaitedAfter = async (cue) => {
    await stage.reportCue(cue);
    await hand.requests.ask({ type: 'sync' });
    return tableOf(hand).awaitedCue;
  };
  expect([await hand.reportCue(lessonCue(0)), await awaitedAfter(lessonCue(0))]).toEqual(['not-allowed', null]);
  await hand.answerLesson(0, 0);
  expect([await awaitedAfter(lessonCue(0)), await awaitedAfter(lessonCue(1))]).toEqual([lessonCue(1), null]);
});

test.each(['is closed', 'hangs'])('a stage that %s keeps nobody waiting for a step', async (fate) => {
  const {
    stage,
    hands: [hand],
  } = await classroom(await serve({ times: TIMES }), 1);
  if (fate === 'hangs') skip(17_000);
  else stage.close();
  await eventually(() => tableOf(hand).hasStage).toBe(false);
  await hand.answerLesson(0, 0);
  expect(tableOf(hand).hasStage).toBe(false);
  if (fate !== 'hangs') return;
  await stage.reportCue(lessonCue(1));
  expect(tableOf(stage)).toMatchObject({ hasStage: true, awaitedCue: null });
});

test('a second press, or a late one, changes nothing', async () => {
  const { hands } = await classroom(await serve({ times: TIMES }), 2);
  const [host, guest] = hands;
  await host.answerLesson(0, 1);
  await host.answerLesson(0, 2);
  await host.passLessonStep(0);
  await host.passLessonStep(0);
  await guest.answerLesson(0, 0);
  await eventually(() => tableOf(guest).lesson.answers).toEqual([{ [tableOf(host).me]: 1 }, {}]);
  expect(await guest.answerLesson(1, 99)).toBe('malformed');
});

test('someone who leaves, or closes their tab, stalls nobody', async () => {
  const { hands } = await classroom(await serve({ times: TIMES }), 3);
  await hands[0].answerLesson(0, 0);
  await hands[1].stepOut();
  hands[2].close();
  await eventually(() => stepAt(hands[0])).toBe(1);
});

test('only the host begins, hurries or skips it, and a match ends it', async () => {
  const { hands } = await classroom(await serve({ times: TIMES }), 2);
  const [host, guest] = hands;
  const refusals = [await guest.skipLesson(), await guest.passLessonStep(0), await guest.beginLesson('zoo')];
  expect(refusals).toEqual(['not-host', 'not-host', 'not-host']);
  await host.skipLesson();
  expect(tableOf(host).lesson).toBeNull();
  await host.beginLesson('zoo');
  expect(stepAt(host)).toBe(0);
  await start(hands);
  expect([tableOf(guest).lesson, await host.beginLesson('zoo')]).toEqual([null, 'started']);
});

test('it goes on from the same press after the server restarts', async () => {
  const options = { times: { ...TIMES, away: 600_000 }, database: join(folder, 'lesson.sqlite') };
  const server = await serve(options);
  const { stage, hands } = await classroom(server, 2);
  for (const hand of hands) await hand.answerLesson(0, 0);
  await hands[0].answerLesson(1, 3);
  await server.stop();
  await serve({ ...options, port: server.port });
  await hands[1].answerLesson(1, 4);
  await eventually(() => tableOf(stage).lesson.answers.map(Object.values)).toEqual([[0, 0], [3, 4], []]);
});

test('without a stage there is no lesson for the room, and the host sees who is learning', async () => {
  const { clients } = await gather((await serve({ times: TIMES })).url, 'zoo', ['Mei', 'Sam']);
  expect(await clients[0].beginLesson('zoo')).toBe('not-allowed');
  await clients[1].setExperience({ ...NEW, isLearning: true });
  await eventually(() => seatNamed(clients[0], 'Sam').experience).toEqual({ ...NEW, isLearning: true });
  await start(clients);
});

test('a public table and one made by a program take no part in it', async () => {
  const { url } = await serve({ times: TIMES });
  const found = await findTable(url, 'zoo');
  const fixed = await open(url, await createTable(url, { game: 'zoo', seats: ['human', 'human'] }));
  await fixed.sit({ name: 'Mei' });
  for (const client of [await open(url, found.code, found.token), fixed])
    expect([await client.beginLesson('zoo'), await client.setExperience(NEW)]).toEqual(['not-allowed', 'not-allowed']);
});
