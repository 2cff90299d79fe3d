import typescript from "typescript-eslint";

export default [
  { ignores: ["dist"] },
  ...typescript.configs.strict,
  { rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] } },
];
