import { parentPort } from 'node:worker_threads';
import { answer, type BotQuestion } from '../server/bots/answer.ts';

// A bot that throws ends this thread, which its pool then replaces.
parentPort?.on('message', async (question: BotQuestion) => parentPort?.postMessage(await answer(question)));
