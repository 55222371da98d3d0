/** A file of messages as it is shipped, without the comments and the blanks that Fluent ignores. */
export function squeezed(source: string): string {
  return source
    .replace(/^#.*\r?\n/gm, "")
    .replace(/\n\s*\n(?=\S)/g, "\n")
    .replace(/^ +(?=\*?\[|\})/gm, "")
    .replace(/^([\w-]+) = /gm, "$1=")
    .replace(/\{ ([$\w-]+) \}/g, "{$1}");
}
