// Asks the compiler for the layout of a header's structs and the values of its enums, as constants for the glue.

/**
 * What this file reads of clang's syntax tree.
 * @typedef {object} Node
 * @property {string} id
 * @property {string} kind
 * @property {string} [name]
 * @property {string} [value]
 * @property {string} [tagUsed]
 * @property {boolean} [completeDefinition]
 * @property {Node} [ownedTagDecl]
 * @property {Node[]} [inner]
 */

/** @typedef {{ name: string, expression: string }} Constant its name in JS, and how to ask for it in C */

/** Clang's options for printing its syntax tree, with the source on standard input. */
export const DUMP_OPTIONS = ['-std=c11', '-fsyntax-only', '-Xclang', '-ast-dump=json', '-x', 'c', '-'];

const OUR_PREFIX = /^gh_/i;

/**
 * @param {Node} node
 * @returns {Node[]}
 */
const withDescendants = (node) => [node, ...(node.inner ?? []).flatMap(withDescendants)];

/**
 * Each member as `offsetof` takes it, with those of the unnamed structs and unions inside.
 * @param {Node} record
 * @returns {string[]}
 */
function membersOf({ inner = [] }) {
  return inner.flatMap(({ kind, name }, at) => {
    if (kind !== 'FieldDecl') return [];
    const before = inner[at - 1];
    const nested = before?.kind === 'RecordDecl' && !before.name ? membersOf(before) : [];
    return name ? [name, ...nested.map((member) => `${name}.${member}`)] : nested;
  });
}

/**
 * @param {Node} record
 * @param {Node[]} nodes the whole tree, in which a struct with no tag finds its typedef
 * @returns {Constant[]}
 */
function layoutOf(record, nodes) {
  const name = record.name || nodes.find(({ inner }) => inner?.[0].ownedTagDecl?.id === record.id)?.name;
  if (!name || !OUR_PREFIX.test(name)) return [];

  const type = record.name ? `${record.tagUsed} ${name}` : name;
  const stem = name.replace(OUR_PREFIX, '').toUpperCase();
  const offsets = membersOf(record).map((member) => ({
    name: `${stem}_${member.replaceAll('.', '_').toUpperCase()}`,
    expression: `__builtin_offsetof(${type}, ${member})`,
  }));
  return [{ name: `SIZEOF_${stem}`, expression: `sizeof(${type})` }, ...offsets];
}

/**
 * @param {Node[]} nodes
 * @returns {Constant[]}
 */
function constantsIn(nodes) {
  return nodes.flatMap((node) => {
    const { kind, name = '' } = node;
    if (kind === 'EnumConstantDecl' && OUR_PREFIX.test(name)) return [{ name, expression: name }];
    return kind === 'RecordDecl' && node.completeDefinition ? layoutOf(node, nodes) : [];
  });
}

/**
 * The first compilation finds the names, and the second works out their values as those of one more enum.
 * @param {string} source C that declares the types
 * @param {(source: string) => string} dump runs a clang for wasm32 with DUMP_OPTIONS
 * @returns {Record<string, number>}
 */
export function readAbi(source, dump) {
  const constants = constantsIn(withDescendants(JSON.parse(dump(source))));

  const questions = constants.map(({ name, expression }) => `abi_${name} = ${expression}`);
  /** @type {Node[]} */
  const declarations = JSON.parse(dump(`${source}\nenum {\n${questions.join(',\n')}\n};\n`)).inner;
  const answers = withDescendants(declarations[declarations.length - 1])
    .filter(({ kind }) => kind === 'EnumConstantDecl')
    .map((answer) => Number(withDescendants(answer).find(({ kind }) => kind === 'ConstantExpr')?.value));

  return Object.fromEntries(constants.map(({ name }, at) => [name, answers[at]]));
}
