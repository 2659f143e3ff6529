import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import './tabs.css';

interface Props {
  label: string;
  tabs: { title: string; panel: ComponentChildren }[];
  /** The selected tab and its setter, for an owner that keeps them. */
  control?: [number, (index: number) => void];
}

/** Every panel stays mounted, so that it keeps its state while another one shows. */
export function Tabs({ label, tabs, control }: Props): JSX.Element {
  const id = useId();
  const own = useState(0);
  const [selected, select] = control ?? own;

  function moveByKey(event: KeyboardEvent): void {
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: selected + tabs.length - 1,
      ArrowRight: selected + 1,
      Home: 0,
      End: tabs.length - 1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    select(target % tabs.length);
    document.getElementById(`${id}-tab-${target % tabs.length}`)?.focus();
  }

  return (
    <div class="tabs">
      <div role="tablist" aria-label={label} onKeyDown={moveByKey}>
        {tabs.map(({ title }, index) => (
          <button
            key={index}
            id={`${id}-tab-${index}`}
            role="tab"
            aria-selected={index === selected}
            aria-controls={`${id}-panel-${index}`}
            tabIndex={index === selected ? 0 : -1}
            onClick={() => select(index)}
          >
            {title}
          </button>
        ))}
      </div>
      {tabs.map(({ panel }, index) => (
        <div
          key={index}
          id={`${id}-panel-${index}`}
          role="tabpanel"
          aria-labelledby={`${id}-tab-${index}`}
          tabIndex={0}
          hidden={index !== selected}
        >
          {panel}
        </div>
      ))}
    </div>
  );
}
