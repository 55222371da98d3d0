import "./layers.css";
import { effect, signal, useSignal } from "@preact/signals";
import {
  type ComponentChildren,
  type ComponentType,
  createContext,
  type JSX,
  type VNode,
} from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { element, position, prefersStillness } from "../board/dom";
import { inBackground } from "../platform/background";
import { screenChanged } from "../platform/taps";
import { t } from "../strings";
import { banners, dismissBanner, RaisedBanner } from "./banner";
import { Button } from "./controls";
import { useShiftGuard } from "./shifts";
import { Subjects } from "./subjects";

/** The sheets and questions over the board, the topmost last. */
const layers = signal<{ key: number; content?: VNode; loading?: string }[]>([]);
let opened = 0;
const IsTop = createContext(false);

/** News that must be seen: it is drawn at the top of the topmost layer, or else over the board. */
export const overlay = signal<ComponentType | null>(null);

/** What the app is doing for as long as it does it, drawn above the news. */
export const lastingSign = signal<ComponentType | null>(null);

/** It is made anew for each screen. The banner that lasts for a screen is drawn by the news. */
export function Overlay(): JSX.Element {
  const [Sign, News] = [lastingSign.value, overlay.value];
  useLayoutEffect(() => () => dismissBanner("screen"), []);
  return (
    <div class="overlay" ref={useShiftGuard()}>
      {Sign && <Sign />}
      {banners.value.command && (
        <div role="alert">
          <RaisedBanner lifetime="command" />
        </div>
      )}
      {News && <News />}
    </div>
  );
}

/**
 * Shows a `Sheet` over whatever is open. One that is still loading can be closed already, and
 * resolves to undefined if it cannot be loaded. Until then, another of its `name` is ignored.
 */
export function open(sheet: VNode | Promise<VNode | undefined>, name?: string): void {
  if (name && layers.value.some(({ loading }) => loading === name)) return;
  const key = opened++;
  const isLoading = sheet instanceof Promise;
  layers.value = [...layers.value, isLoading ? { key, loading: name } : { key, content: sheet }];
  if (!isLoading) return;
  void sheet.then((content) => {
    const loaded = content ? { key, content } : [];
    layers.value = layers.value.flatMap((layer) => (layer.key === key ? loaded : layer));
  });
}

/** False if nothing was open. */
export function closeTop(): boolean {
  const wasOpen = hasLayers();
  layers.value = layers.value.slice(0, -1);
  return wasOpen;
}

/** Goes back to the board. */
export function closeAll(): void {
  layers.value = [];
}

export function hasLayers(): boolean {
  return layers.value.length > 0;
}

/** Resolves once nothing is open over the board and the app is in the foreground. */
export function boardInSight(): Promise<void> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (!hasLayers() && !inBackground.value) queueMicrotask(() => resolve(stop()));
    });
  });
}

export function Layers(): JSX.Element {
  const top = layers.value.filter(({ content }) => content).at(-1)?.key;
  useLayoutEffect(screenChanged, [top]);
  return (
    <>
      {layers.value.map(({ key, content }) => (
        <IsTop.Provider key={key} value={key === top}>
          {content}
        </IsTop.Provider>
      ))}
    </>
  );
}

interface ModalProps {
  class: string;
  labelledBy: string;
  children: ComponentChildren;
}

function Modal(props: ModalProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    const isSheet = (sibling?: Element | null) => sibling?.classList.contains("sheet");
    const under = isSheet(element) ? element?.previousElementSibling : null;
    under?.classList.toggle("covered", isSheet(under));
    under?.classList.remove("uncovered");
    element?.classList.toggle("over-another", isSheet(under));
    element?.showModal();
    // A screen reader then begins at the title, and no button wears a ring that nobody asked for.
    if (isSheet(element)) element?.querySelector<HTMLElement>("h2")?.focus();
    return () => {
      under?.classList.remove("covered");
      if (isSheet(under)) under?.classList.add("uncovered");
      else if (element && isSheet(element)) seeOut(element);
      element?.close();
      // Several layers can go at once, and only then can what opened the first take focus.
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.isConnected && opener.focus());
    };
  }, []);
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    closeTop();
  };
  // On the click and not before, or the rest of the tap would fall on what lies beneath.
  const beganOutside = useRef(false);
  const isTop = useContext(IsTop);
  const subjects = useSignal<symbol[]>([]);
  return (
    <dialog
      ref={dialog}
      class={props.class}
      aria-labelledby={props.labelledBy}
      onKeyDown={closeOnEscape}
      onCancel={(event) => event.target === dialog.current && closeTop()}
      onPointerDown={(event) => {
        beganOutside.current = isOutside(event, event.currentTarget);
      }}
      onClick={(event) =>
        beganOutside.current && isOutside(event, event.currentTarget) && closeTop()
      }
    >
      <Subjects.Provider value={subjects}>
        {isTop && <Overlay />}
        {props.children}
      </Subjects.Provider>
    </dialog>
  );
}

/** A sheet goes at once, so that nothing can be pressed in it, and a blank one sinks in its place. */
function seeOut(sheet: Element): void {
  if (prefersStillness()) return;
  const blank = element("div", "sheet-gone", document.documentElement);
  position(blank, sheet.getBoundingClientRect());
  const frames = { opacity: [1, 0], transform: ["none", "translateY(1.5rem)"] };
  blank.animate(frames, { duration: 140, easing: "ease-out" }).onfinish = () => blank.remove();
}

/** A dialog's own margins and its backdrop are one target, and only the place tells them apart. */
function isOutside({ target, clientX: x, clientY: y }: MouseEvent, dialog: Element): boolean {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

interface SheetProps {
  title: string;
  /** How much of a large display it takes. */
  size?: "wide" | "whole";
  /** Beside the title. */
  corner?: ComponentChildren;
  /** Stays in sight under the scrolling content. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen: the whole window on a phone, a panel over the board on a larger display. */
export function Sheet({ title, size, corner, footer, children }: SheetProps): JSX.Element {
  const heading = useId();
  const isFirst = useRef(layers.peek().length <= 1).current;
  return (
    <Modal class={size ? `sheet ${size}` : "sheet"} labelledBy={heading}>
      <div class={isFirst ? "sheet-head first" : "sheet-head"}>
        <h2 id={heading} tabIndex={-1}>
          {title}
        </h2>
        {corner}
        <Button
          kind="round"
          icon={isFirst ? "close" : "back"}
          label={t(isFirst ? "close" : "back")}
          onPress={closeTop}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="sheet-foot">{footer}</div>}
    </Modal>
  );
}

interface Question {
  title: string;
  text: string;
  /** The labels of the two buttons. */
  yes: string;
  no?: string;
  /** Called when the question goes, whatever the answer. */
  onClose?(): void;
}

/** Asks before something that cannot be taken back, and does it only on a yes. */
export function confirm(question: Question, onYes: () => unknown): void {
  open(<QuestionBox {...question} onYes={onYes} />);
}

function QuestionBox(props: Question & { onYes(): unknown }): JSX.Element {
  const heading = useId();
  useLayoutEffect(() => props.onClose, [props.onClose]);
  const agree = () => {
    closeTop();
    props.onYes();
  };
  return (
    <Modal class="question" labelledBy={heading}>
      <div class="stack">
        <h2 id={heading}>{props.title}</h2>
        <p>{props.text}</p>
        <div class="buttons">
          <Button label={props.no ?? t("cancel")} onPress={closeTop} />
          <Button kind="primary" label={props.yes} onPress={agree} />
        </div>
      </div>
    </Modal>
  );
}
