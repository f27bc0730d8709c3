import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig({ ignores: ["build", "lib", "prebuilds"] }, js.configs.recommended, {
  files: ["src/**/*.{ts,mts}", "test/**/*.{ts,mts}", "{bench,examples}/**/*.mjs"],
  extends: [typescript.configs.recommendedTypeChecked],
  languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  rules: {
    // The type checker knows the globals.
    "no-undef": "off",
    "@typescript-eslint/no-floating-promises": [
      "error",
      { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
    ],
    // A `using` declaration needs a name.
    "@typescript-eslint/no-unused-vars": ["error", { ignoreUsingDeclarations: true }],
    // A cancelled call rejects with its signal's reason, whatever that is.
    "@typescript-eslint/only-throw-error": ["error", { allowThrowingAny: true, allowThrowingUnknown: true }],
  },
});
