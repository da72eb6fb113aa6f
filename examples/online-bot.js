// Seats a bot of your own against people: node examples/online-bot.js SERVER [CODE]
import { createTable, joinTable } from 'abra-zoo/online';
import carefulBot from './careful-bot.js';
import countingBot from './counting-bot.js';

const BOTS = { abra: carefulBot, zoo: countingBot };

const [server = 'http://127.0.0.1:4173', givenCode] = process.argv.slice(2);
const code = givenCode ?? (await createTable(server, { game: 'abra', seats: ['human', 'human'] }));
const me = await joinTable(server, code, { name: 'My bot' });
console.log(`The bot is waiting at ${new URL(`#table=${code}`, server)}`);

me.subscribe(({ view, record }) => {
  if (record) {
    console.log(`Won by ${view.winners.map((seat) => record.seats[seat].name).join(' and ')}.`);
    me.close();
  } else if (view.toAct === me.seat) {
    me.move(BOTS[view.game](view, Math.random)).catch((error) => console.error(error.message));
  }
});
