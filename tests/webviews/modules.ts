import { borrow, data, lacking } from "./support";

const wabt = await borrow("wabt")();

/** What WebAssembly has gained since its first form, by WABT's name and by MDN's. */
const FEATURES = {
  bulk_memory: "bulk-memory-operations",
  exceptions: "exceptionsFinal",
  extended_const: "extended-constant-expressions",
  function_references: "typedFunctionReferences",
  gc: "garbage-collection",
  memory64: "memory64",
  multi_memory: "multiMemory",
  multi_value: "multi-value",
  reference_types: "reference-types",
  relaxed_simd: "relaxed-SIMD",
  sat_float_to_int: "non-trapping-float-to-int-conversions",
  sign_extension: "sign-extension-operations",
  simd: "fixed-width-SIMD",
  tail_call: "tail-calls",
};

/** Throws if the module uses what one of `versions` lacks. Threads would need special headers. */
export function validate(versions, bytes) {
  const features = { threads: false };
  for (const [flag, name] of Object.entries(FEATURES)) {
    if (!data.webassembly[name]) throw new Error(`MDN's data has no ${name}`);
    features[flag] = lacking(versions, data.webassembly[name]).length === 0;
  }
  const module = wabt.readWasm(new Uint8Array(bytes), features);
  module.validate();
  module.destroy();
}

export function assemble(text) {
  const all = Object.fromEntries(Object.keys(FEATURES).map((flag) => [flag, true]));
  return wabt.parseWat("sample.wat", text, all).toBinary({}).buffer;
}
