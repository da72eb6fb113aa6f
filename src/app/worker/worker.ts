import { type Reply, type Request, run } from './jobs.ts';

const reply = (message: Reply) => self.postMessage(message);

self.onmessage = ({ data: { id, job, question } }: MessageEvent<Request>) =>
  run(job, question).then(
    (answer) => reply({ id, answer }),
    () => reply({ id, failed: true }),
  );
