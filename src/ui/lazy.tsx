import type { ComponentChildren } from 'preact';
import { commonText } from '../text/common.ts';
import { faultText } from '../text/faults.ts';
import { Button } from './button.tsx';
import { useLoaded } from './hooks.ts';

interface LazyProps<Value> {
  /** Must keep its identity from one render to the next. */
  readonly load: () => Promise<Value>;
  readonly children: (value: Value) => ComponentChildren;
}

/** A part of the page that is fetched when it is first shown. */
export function Lazy<Value>({ load, children }: LazyProps<Value>) {
  const loaded = useLoaded(load);
  if (loaded === 'loading') return <progress aria-label={commonText().loading} />;
  if (loaded !== 'failed') return children(loaded.value);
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
