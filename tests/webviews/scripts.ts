import { borrow, data, lacking } from "./support";

const ts = borrow("typescript");

/** The built-in objects and members that `files` use and one of `versions` lacks. */
export function tooNewInScripts(versions, files, options) {
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const found = new Set();

  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));
  const check = (name, feature) => lacking(versions, feature).length && found.add(name);

  /** The data files a member under the class that has it, and TypeScript often under a mixin. */
  const lineage = (type) => {
    const bases = type.isClassOrInterface() ? (type.getBaseTypes() ?? []) : [];
    const parts = type.isUnionOrIntersection() ? type.types : bases;
    return [type.symbol?.name, ...parts.flatMap(lineage)];
  };
  const checkMember = ({ expression, name: { text: member } }) => {
    const type = checker.getApparentType(
      checker.getTypeAtLocation(expression).getNonNullableType(),
    );
    for (const name of [expression.getText(), ...lineage(type)]) {
      const owner = name?.replace(/^Readonly|Constructor$/g, "");
      const members = data.api[owner] ?? data.javascript.builtins[owner];
      const feature = members?.[`${member}_static`] ?? members?.[member];
      if (feature?.__compat) return check(`${owner}.${member}`, feature);
    }
  };

  const visit = (node) => {
    if (ts.isTypeNode(node)) return;
    if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) {
      check("lookbehind", data.javascript.regular_expressions.lookbehind_assertion);
    }
    if (ts.isIdentifier(node) && isBuiltIn(checker.getSymbolAtLocation(node))) {
      const { parent, text } = node;
      if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
        // `feature?.()` is the page's way of saying that it can do without.
        if (!(parent.parent.questionDotToken && parent.parent.expression === parent)) {
          checkMember(parent);
        }
      } else {
        check(text, data.api[text] ?? data.api.Window[text] ?? data.javascript.builtins[text]);
      }
    }
    ts.forEachChild(node, visit);
  };
  for (const file of files) visit(program.getSourceFile(file));
  return [...found].sort();
}

/** The source files and compiler options of the folder's project. */
export function readProject(folder) {
  const { config } = ts.readConfigFile(`${folder}tsconfig.json`, ts.sys.readFile);
  return ts.parseJsonConfigFileContent(config, ts.sys, folder);
}
