import { borrow, data, lacking } from "./support";

const { css } = data;
const { types } = css;

const UNITS = [
  [
    /\d[dsl]v(h|w|i|b|min|max)\b/,
    "dynamic viewport units",
    types.length.viewport_percentage_units_dynamic,
  ],
  [/\dcq(h|w|i|b|min|max)\b/, "container units", types.length.container_query_length_units],
  [/\dr?lh\b/, "line-height units", types.length.lh],
  [/\b(rgb|hsl|oklch|oklab)\(from\b/, "relative colours", types.color.rgb.relative_syntax],
];
const FUNCTION_GROUPS = [types, types.color, types.gradient, types.image, types["easing-function"]];

/** The features in a style sheet that one of `versions` lacks. */
export function tooNewInStyles(versions, sheet) {
  const found = new Set();
  const check = (name, feature, prefixes?) =>
    lacking(versions, feature, prefixes).length && found.add(name);
  const root = borrow("postcss").parse(sheet);

  root.walkDecls(({ prop, value, parent, important }) => {
    if (prop.startsWith("-webkit-")) return;
    // A second declaration of the property, or its prefixed twin, is the fallback.
    const twins = parent.nodes.filter((node) => node.prop === prop && node.important === important);
    const prefixed = parent.nodes.some((node) => node.prop === `-webkit-${prop}`);
    const property = css.properties[prop];
    check(prop, property, prefixed ? [undefined, "-webkit-"] : [undefined]);
    if (twins[0].value !== value) return;
    for (const [word, call] of Array.from(value.matchAll(/([a-z][\w-]*)(\()?/g), (m) =>
      m.slice(1),
    )) {
      if (call) check(`${word}()`, FUNCTION_GROUPS.find((group) => group?.[word])?.[word]);
      else if (!found.has(prop) && !prefixed) check(`${prop}: ${word}`, property?.[word]);
    }
    for (const [pattern, name, feature] of UNITS) if (pattern.test(value)) check(name, feature);
  });
  root.walkRules(({ selector, parent }) => {
    if (parent.type === "rule") check("nesting", css.selectors.nesting);
    for (const [, name] of selector.matchAll(/:([a-z][a-z-]*)/g)) {
      check(`:${name}`, css.selectors[name]);
    }
  });
  root.walkAtRules(({ name, params }) => {
    const rule = css["at-rules"][name];
    check(`@${name}`, rule);
    if (name !== "media") return;
    if (/[<>]/.test(params)) check("@media ranges", rule.range_syntax);
    for (const [, query] of params.matchAll(/\(([a-z-]+)/g)) check(`@media ${query}`, rule[query]);
  });
  return [...found].sort();
}
