/**
 * Keeps `--keyboard` at the height that the on-screen keyboard covers. iOS lays the keyboard over
 * the page; Android shrinks the page itself, and there the height stays zero.
 */
export function followKeyboard(): void {
  const viewport = window.visualViewport;
  viewport?.addEventListener("resize", () => {
    const covered = Math.max(0, Math.round(innerHeight - viewport.height * viewport.scale));
    document.documentElement.style.setProperty("--keyboard", `${covered}px`);
    const focused = document.activeElement;
    if (focused?.matches("input, textarea")) {
      // iOS has already pushed the whole page up to show the field.
      scrollTo(0, 0);
      focused.scrollIntoView({ block: "nearest" });
    }
  });
}
