import type { ComponentChildren, JSX } from "preact";
import type { Example } from "../../bindings";
import { t } from "../../strings";
import type { ExampleName, TopicName } from "./chapters";
import { LiveExample } from "./example";

interface TopicProps {
  topic: TopicName;
  /** Which of `examples` show it. */
  names: readonly ExampleName[];
  examples: Example[];
  children?: ComponentChildren;
}

export function Topic({ topic, names, examples, children }: TopicProps): JSX.Element {
  return (
    <section class={names.length ? "guide-topic shown" : "guide-topic"}>
      <div>
        <h3>{t(`guide-${topic}-title`)}</h3>
        <p>{t(`guide-${topic}`)}</p>
      </div>
      {names.map((name) => {
        const example = examples.find((one) => one.name === name);
        return (
          example && <LiveExample key={name} example={example} caption={t(`example-${name}`)} />
        );
      })}
      {children}
    </section>
  );
}
