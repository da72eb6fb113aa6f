import { tableText } from '../../generated/text/page.ts';
import { itemAt } from '../core/lists.ts';
import { boxStyle } from './control.tsx';
import { Fitted } from './fitted.tsx';
import type { HudProps } from './hud.ts';
import { plain } from './name-text.ts';

export function Title({ hud, children }: { hud: HudProps; children: string }) {
  return (
    <h1 class="title" style={boxStyle(hud.layout.title)}>
      <span>{hud.title ?? children}</span>
    </h1>
  );
}

function requestOf({ status: { activity, shown }, profiles, guidance }: HudProps, task: string): string | null {
  if (guidance) return guidance.line;
  if (shown.view.toAct === null) return null;
  const actor = itemAt(profiles, shown.view.toAct);
  if (activity === 'curtain') return tableText().curtainPrompt({ name: actor.name });
  return activity === 'input' ? tableText().turnOf({ ...actor, task }) : null;
}

/** The one line that says whose turn it is and what to do, or else what has just happened. */
export function Prompt({ hud, task }: { hud: HudProps; task: string }) {
  // A puzzle's verdict has the word, and it is nobody's turn.
  if (hud.status.activity === 'locked') return null;
  const request = requestOf(hud, task);
  const line = request ?? hud.news;
  const kind = hud.guidance?.isLesson ? 'guiding lesson' : hud.guidance ? 'guiding' : request ? 'asking' : '';
  const box = boxStyle(hud.layout.prompt);
  const style = hud.guidance?.isLesson ? { ...box, height: 'auto', '--height': box.height } : box;
  return (
    <p class={`prompt ${kind}`} style={style}>
      {/* The log announces the news, so only a request is announced from here. */}
      <span class="spoken" role="status">
        {request && plain(request)}
      </span>
      {line && (
        <span class="line" aria-hidden="true">
          <Fitted>{line}</Fitted>
        </span>
      )}
    </p>
  );
}
