import type { ComponentChildren, ComponentType } from 'preact';
import { commonText, faultText } from '../../generated/text/page.ts';
import { Button } from './button.tsx';
import { useLoaded } from './hooks.ts';

export function NotLoadedNote() {
  // A browser remembers a module that failed to load, so only a reload asks for it again.
  return (
    <div class="not-loaded">
      <p role="alert">{faultText().notLoaded}</p>
      <Button action="retry" onPress={() => location.reload()}>
        {commonText().retry}
      </Button>
    </div>
  );
}

export function LoadingScreen({ hasFailed = false }: { hasFailed?: boolean }) {
  return (
    <div class="screen loading">
      <h1>{commonText().loading}</h1>
      {hasFailed ? <NotLoadedNote /> : <progress aria-label={commonText().loading} />}
    </div>
  );
}

interface LazyProps<Value> {
  /** Must keep its identity from one render to the next. */
  readonly load: () => Promise<Value>;
  readonly fillsScreen?: boolean;
  readonly children: (value: Value) => ComponentChildren;
}

/** A part of the page that is fetched when it is first shown. */
export function Lazy<Value>({ load, fillsScreen, children }: LazyProps<Value>) {
  const loaded = useLoaded(load);
  if (typeof loaded === 'object') return children(loaded.value);
  if (fillsScreen) return <LoadingScreen hasFailed={loaded === 'failed'} />;
  return loaded === 'failed' ? <NotLoadedNote /> : <progress aria-label={commonText().loading} />;
}

/** A component that is fetched when it is first shown. */
export function lazyPart<Props extends object>(load: () => Promise<ComponentType<Props>>, fillsScreen = false) {
  return (props: Props) => (
    <Lazy load={load} fillsScreen={fillsScreen}>
      {(Part) => <Part {...props} />}
    </Lazy>
  );
}

export const lazyScreen = <Props extends object>(load: () => Promise<ComponentType<Props>>) => lazyPart(load, true);
