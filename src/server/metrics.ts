import type { Meter } from '@opentelemetry/api';

// Hosts' dashboards rely on these names. Prometheus adds `_total` to a counter's name.

const DELAY_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.2, 0.5, 1, 3];

const GAUGES = {
  tables: 'Tables that are open in this process.',
  people: 'People who are connected to a table, watchers included.',
  matches: 'Matches under way at the open tables.',
  bot_queue: 'Bots that are waiting for a thread.',
  memory_ratio: 'How much of the memory for tables and sockets is reckoned to be taken.',
};

export type Metrics = ReturnType<typeof createMetrics>;

export function createMetrics(meter: Meter) {
  function counter(name: string, description: string) {
    const made = meter.createCounter(`abra_zoo_${name}`, { description });
    // A counter that has never been added to would be missing.
    made.add(0);
    return made;
  }

  return {
    moves: counter('moves', 'Moves that this process has stored.'),
    finishedMatches: counter('finished_matches', 'Matches whose last move this process has stored.'),
    refusals: counter('refusals', 'Requests and connections that were refused, by cause.'),
    databaseErrors: counter('database_errors', 'Reads and writes that failed.'),
    tableErrors: counter('table_errors', 'Errors at one table, a bot’s included.'),
    moveDelay: meter.createHistogram('abra_zoo_move_delay_seconds', {
      description: 'From a move’s arrival until it has been stored and sent.',
      advice: { explicitBucketBoundaries: DELAY_BUCKETS },
    }),
    gauge(name: keyof typeof GAUGES, read: () => number): void {
      meter
        .createObservableGauge(`abra_zoo_${name}`, { description: GAUGES[name] })
        .addCallback((result) => result.observe(read()));
    },
  };
}
