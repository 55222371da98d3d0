/** Runs in the page, before its own script. It watches, and changes nothing. */
export function probe() {
  const CONTROLS = "button, input, select, textarea, [role=slider]";
  const PRESSABLE = ":is(button, input, select, label, .board, .graph):not([aria-disabled=true])";
  /** Where each of several quick taps is meant. */
  const REPEATABLE = /^(Undo|Previous move|Next move|pit |field)/;
  const topLayer = () => [...document.querySelectorAll("body, dialog[open]")].at(-1);
  const nameOf = (element) => {
    if (element.closest(".board")) return `pit ${element.closest(".cell")?.dataset.pit}`;
    if (element.closest(".text-input, .selectable, .graph")) return "field";
    const control = element.closest("button, label") ?? element;
    // biome-ignore lint/performance/useDomNodeTextContent: a small board hides its numbers
    return (control.ariaLabel ?? control.innerText).trim().slice(0, 30);
  };

  let latest = null;
  let gesture = { clicks: [], sown: [], strays: [] };
  /** A tap whose command waits behind others is sent during a later gesture. */
  let late = 0;
  const { connect, send } = window.bridge;
  window.bridge.connect = (listener) =>
    connect((update) => {
      latest = update;
      listener(update);
    });
  window.bridge.send = (command) => {
    if (command.type === "sow") gesture.sown.push(command.pit);
    return send(command);
  };

  let pressedOn = null;
  addEventListener("pointerdown", () => (pressedOn = topLayer()), true);
  const noteClick = ({ target, timeStamp }) => {
    if (!target.matches("dialog") && !target.closest(PRESSABLE)) return;
    // A label hands its click on to its field.
    if (gesture.clicks.at(-1)?.timeStamp === timeStamp) return;
    if (target.matches("input") && gesture.clicks.at(-1)?.label?.contains(target)) return;
    gesture.clicks.push({ name: nameOf(target), timeStamp, label: target.closest("label") });
    if (pressedOn !== topLayer()) gesture.strays.push(nameOf(target));
  };
  document.addEventListener("click", noteClick, true);

  let card = null;
  new MutationObserver(() => {
    const now = document.hidden || topLayer()?.matches("dialog") ? card : resultCard();
    if (now && now !== card) window.sawEnding(document.querySelector(".play").dataset.mode);
    card = now;
  }).observe(document, { subtree: true, childList: true });
  function resultCard() {
    return document.querySelector(".result .result-score");
  }

  function scrollerOf(element) {
    const parent = element.parentElement;
    if (!parent || element.matches("dialog")) return null;
    const { overflowX, overflowY } = getComputedStyle(parent);
    const scrolls =
      (/auto|scroll/.test(overflowY) && parent.scrollHeight > parent.clientHeight) ||
      (/auto|scroll/.test(overflowX) && parent.scrollWidth > parent.clientWidth);
    return scrolls ? parent : scrollerOf(parent);
  }

  /** Each control of the topmost layer, with what lies on top at its middle. */
  function controls() {
    return [...topLayer().querySelectorAll(CONTROLS)]
      .filter((control) => control.checkVisibility({ visibilityProperty: true }))
      .map((control) => {
        const box = control.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        const above = document.elementFromPoint(x, y);
        const reached = (control.closest("label") ?? control).contains(above);
        const enabled = control.ariaDisabled !== "true" && !control.disabled;
        return { control, box, x, y, above, reached, enabled, name: nameOf(control) };
      })
      .filter(({ box }) => box.width > 1);
  }

  function layoutFaults(all, size) {
    const faults = [];
    if (visualViewport.scale !== 1 || innerWidth !== size.width || innerHeight !== size.height) {
      faults.push(`the page is ${innerWidth}×${innerHeight} at a zoom of ${visualViewport.scale}`);
    }
    // A sheet or a card that is still sliding in is a little out of place.
    const slack = document.getAnimations().length > 0 ? 33 : 1;
    for (const { control, box, above, reached, name } of all) {
      if (scrollerOf(control)) continue;
      const margins = [box.left, box.top, innerWidth - box.right, innerHeight - box.bottom];
      if (Math.min(...margins) < -slack) faults.push(`"${name}" is off the screen`);
      // An open pop-up may lie over anything, and so may a fanfare until it is skipped.
      if (!reached && !above?.closest(".reactions, .fanfare")) {
        faults.push(`"${name}" is covered by ${above?.tagName}.${above?.className}`);
      }
    }
    const pit = document.querySelector("[data-pit]").getBoundingClientRect();
    if (Math.min(pit.width, pit.height) < 14) faults.push("the board has all but vanished");
    return faults;
  }

  function countFaults() {
    if (document.querySelector("[data-phase]").dataset.phase === "busy") return [];
    const { rows, stores } = latest.view.table.board;
    return [...document.querySelectorAll("[data-pit], [data-store]")].flatMap(({ dataset }) => {
      const { pit, store, count } = dataset;
      const wanted = store ? stores[store] : rows[pit[0]][pit.slice(1) - 1];
      return `${wanted}` === count ? [] : [`${pit ?? store} shows ${count} and holds ${wanted}`];
    });
  }

  window.probe = {
    /** What a thumb could aim at, the pits that cannot be sown included. */
    targets: () =>
      controls()
        .filter(({ reached, control }) => reached && !control.matches("select"))
        .map(({ box, enabled, name }) => ({ ...box.toJSON(), enabled, name })),

    scroll(share) {
      for (const scroller of new Set(controls().map(({ control }) => scrollerOf(control)))) {
        scroller?.scrollTo(0, share * scroller.scrollHeight);
      }
    },

    /** What was wrong with the gesture just made. */
    endGesture() {
      const { clicks, sown, strays } = gesture;
      gesture = { clicks: [], sown: [], strays: [] };
      const names = clicks.map(({ name }) => name);
      const kinds = new Set(names.map((name) => name.match(REPEATABLE)?.[0]));
      const faults = strays.map((name) => `a tap on one layer went through to "${name}"`);
      if (names.length > 1 && (kinds.size > 1 || kinds.has(undefined))) {
        faults.push(`one gesture pressed ${names.join(" and ")}`);
      }
      if (sown.length > new Set(names).size + late) faults.push(`one gesture sowed ${sown}`);
      late = sown.length === 0 && document.querySelector(".cell.raised") ? 1 : 0;
      return faults;
    },

    /** What is wrong with the screen now. */
    faults(size) {
      const all = controls();
      const leads = ({ control, enabled, reached, name }) =>
        enabled && (reached || scrollerOf(control)) && !name.startsWith("pit");
      const errors = [...document.querySelectorAll(".banner:not(.news) p")];
      return [
        ...layoutFaults(all, size),
        ...countFaults(),
        ...(all.some(leads) ? [] : ["there is no way on"]),
        ...errors.map((error) => `the player is told: ${error.textContent}`),
      ];
    },

    /** Whether the screen has caught up with the backend, or waits only for a sheet to close. */
    isAtRest() {
      const { awaitsPerson, people, ending, board, mode } = latest.view.table;
      if (document.hidden || topLayer().matches("dialog")) return true;
      // A friend may never come, or never move.
      if (["friend", "byMessage"].includes(mode) && !awaitsPerson && board.turn) return true;
      const { phase } = document.querySelector("[data-phase]").dataset;
      return phase !== "busy" || (!awaitsPerson && !ending && board.turn && people.length === 0);
    },
  };
}
