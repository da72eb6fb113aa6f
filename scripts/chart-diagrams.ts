import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { appChart } from '../src/app/chart.ts';
import { type StateMeta, statesUnder } from '../src/charts/named-states.ts';
import { GAME_IDS } from '../src/core/rules.ts';

export const CHARTS_PAGE = 'docs/charts.md';

type Transition = NonNullable<AnyStateNode['always']>[number];

const INTRODUCTION = `# The statecharts

\`npm run chart-diagrams\` draws this page from the charts themselves, and a test fails if it is out of date.
[Architecture](architecture.md) defines its terms. An arrow without an event is taken when its state has finished, and
of several the first whose \`[condition]\` holds. Arrows to \`failed\`, which any error takes, are left out.`;

const metaOf = (node: AnyStateNode): StateMeta => node.meta ?? {};
const nameOf = (node: AnyStateNode) => node.path.join('_');
const isBlock = (node: AnyStateNode) => metaOf(node).block !== undefined;

function guardOf({ guard }: Transition): string {
  if (!guard) return '';
  if (typeof guard === 'string') return `[${guard}]`;
  if (typeof guard === 'function') return `[${guard.name}]`;
  return `[${guard.type} ${guard.params}]`;
}

function eventOf({ eventType }: Transition): string {
  if (eventType.startsWith('xstate.error')) return 'error';
  return eventType.startsWith('xstate.') ? '' : eventType;
}

function arrowsFrom(node: AnyStateNode, root: AnyStateNode): string[] {
  const isDrawn = (target: AnyStateNode) => target.key !== 'failed' && statesUnder(root).includes(target);
  return [...(node.always ?? []), ...[...node.transitions.values()].flat()].flatMap((transition) =>
    (transition.target ?? []).filter(isDrawn).flatMap((target) => {
      const label = `${eventOf(transition)} ${guardOf(transition)}`.trim();
      const isHidden = node !== root && isBlock(node) && statesUnder(node).includes(target);
      return isHidden
        ? []
        : `${node === root ? 'anywhere' : nameOf(node)} --> ${nameOf(target)}${label && `: ${label}`}`;
    }),
  );
}

/** A shared block is one box here, and has a diagram of its own. */
function boxesIn(parent: AnyStateNode): string[] {
  const children = Object.values(parent.states).filter(({ key }) => key !== 'failed');
  const start = parent.type === 'compound' ? [`[*] --> ${parent.initial.target.map(nameOf)}`] : [];
  const boxes = children.flatMap((node) => {
    const { block, shows } = metaOf(node);
    const note = shows ? `: shows ${shows}` : block && block !== node.key ? ` (${block})` : '';
    const box = `state "${node.key}${note}" as ${nameOf(node)}`;
    if (isBlock(node) || Object.keys(node.states).length === 0) return box;
    return [`${box} {`, ...boxesIn(node).map((line) => `  ${line}`), '}'];
  });
  return [...boxes, ...start];
}

function diagram(title: string, root: AnyStateNode): string {
  const drawnUnder = (parent: AnyStateNode): AnyStateNode[] =>
    Object.values(parent.states).flatMap((node) => [node, ...(isBlock(node) ? [] : drawnUnder(node))]);
  const lines = [...boxesIn(root), ...[root, ...drawnUnder(root)].flatMap((node) => arrowsFrom(node, root))];
  const prefix = root.path.length > 0 ? `${nameOf(root)}_` : '';
  const body = lines.map((line) => `  ${line.replaceAll(prefix, '')}`).join('\n');
  return `## ${title}\n\n\`\`\`mermaid\nstateDiagram-v2\n${body}\n\`\`\``;
}

export async function chartsPage(): Promise<string> {
  const charts: AnyStateMachine[] = await Promise.all(
    GAME_IDS.map(async (game) => (await import(`../src/games/${game}/chart.ts`))[`${game}Chart`]),
  );
  const blocks = charts.flatMap(({ root }) => statesUnder(root)).filter(isBlock);
  const firsts = blocks.filter((node) => blocks.find((other) => metaOf(other).block === metaOf(node).block) === node);
  const sections = [
    INTRODUCTION,
    ...charts.map(({ id, root }) => diagram(`The table of \`${id}\``, root)),
    ...firsts.map((node) => diagram(`The shared block \`${metaOf(node).block}\``, node)),
    diagram('The page', appChart.root),
  ];
  return `${sections.join('\n\n')}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(CHARTS_PAGE, await chartsPage());
