import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Meter } from '@opentelemetry/api';
import { PrometheusExporter } from '@opentelemetry/exporter-prometheus';
import { MeterProvider } from '@opentelemetry/sdk-metrics';

/** Serves all that is measured with the meter at `/metrics`, on the loopback address. It keeps no process alive. */
export async function serveMetrics(port: number): Promise<Meter> {
  // The exporter's own server would not say that its port is taken.
  const exporter = new PrometheusExporter({
    preventServerStart: true,
    withoutScopeInfo: true,
    withoutTargetInfo: true,
  });
  const http = createServer((request, response) => {
    if (request.url?.split('?')[0] === '/metrics') exporter.getMetricsRequestHandler(request, response);
    else response.writeHead(404).end();
  });
  await once(http.listen(port, '127.0.0.1').unref(), 'listening');
  return new MeterProvider({ readers: [exporter] }).getMeter('abra-zoo');
}
