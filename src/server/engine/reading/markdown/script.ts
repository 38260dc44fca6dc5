// JavaScript in articles and in their settings is parsed for the values that it spells out. None of it is run.
import { type ParserOptions, parse, parseExpression } from '@babel/parser';
import type { Node } from '@babel/types';

type Scope = Map<string, unknown>;
export type Fields = Record<string, unknown>;

const OPTIONS: ParserOptions = { sourceType: 'module', plugins: ['jsx', 'typescript'], errorRecovery: true };
/** Calls that stand for the file or address that they are given. */
const PATH_CALLS = new Set(['require', 'useBaseUrl']);

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return value === undefined || value === null ? [] : [value].flat();
}

/** Empty for anything but a text or a number. */
export function stringOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

function keyOf(node: Node): string {
  return node.type === 'Identifier' ? node.name : stringOf(spelledOut(node, new Map()));
}

function spelledOut(node: Node | null | undefined, scope: Scope): unknown {
  switch (node?.type) {
    case 'StringLiteral':
    case 'NumericLiteral':
    case 'BooleanLiteral':
    case 'JSXText':
      return node.value;
    case 'TemplateLiteral':
      return node.expressions.length === 0 ? node.quasis[0]?.value.cooked : undefined;
    case 'Identifier':
      return scope.get(node.name);
    case 'ArrayExpression':
      return node.elements.map((item) => spelledOut(item, scope));
    case 'ObjectExpression':
      return Object.fromEntries(
        node.properties
          .filter((property) => property.type === 'ObjectProperty')
          .map(({ key, value }) => [keyOf(key), spelledOut(value, scope)]),
      );
    case 'MemberExpression': {
      const [owner, key] = [spelledOut(node.object, scope), keyOf(node.property)];
      if (key === 'default' && typeof owner === 'string') return owner;
      return isFields(owner) && Object.hasOwn(owner, key) ? owner[key] : undefined;
    }
    case 'CallExpression':
      return PATH_CALLS.has(keyOf(node.callee)) ? spelledOut(node.arguments[0], scope) : undefined;
    case 'JSXElement':
    case 'JSXFragment':
      return node.children.map((child) => stringOf(spelledOut(child, scope))).join('');
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
      return spelledOut(node.expression, scope);
    default:
      return undefined;
  }
}

/** Nothing if the code is no expression. The value is undefined if only running the code would tell it. */
export function readExpression(code: string, scope: Scope): { value: unknown } | undefined {
  try {
    return { value: spelledOut(parseExpression(code, OPTIONS), scope) };
  } catch {
    return undefined;
  }
}

function declare(node: Node | null | undefined, scope: Scope): void {
  if (node?.type === 'ImportDeclaration')
    for (const { local } of node.specifiers) scope.set(local.name, node.source.value);
  if (node?.type === 'VariableDeclaration')
    for (const { id, init } of node.declarations) scope.set(keyOf(id), spelledOut(init, scope));
  if (node?.type === 'ExportNamedDeclaration') declare(node.declaration, scope);
  if (node?.type === 'ExportDefaultDeclaration') scope.set('default', spelledOut(node.declaration, scope));
  if (node?.type === 'ExpressionStatement' && node.expression.type === 'AssignmentExpression') {
    const { left, right } = node.expression;
    if (left.type === 'MemberExpression' && keyOf(left.property) === 'exports')
      scope.set('default', spelledOut(right, scope));
  }
}

/** Adds what a module declares to the scope, and its main export as `default`. False if the code is no module. */
export function readModule(code: string, scope: Scope): boolean {
  try {
    for (const statement of parse(code, OPTIONS).program.body) declare(statement, scope);
    return true;
  } catch {
    return false;
  }
}
