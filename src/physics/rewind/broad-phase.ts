// The tree's shape and ids decide the order in which contacts are made. Its nodes come from a shared pool.
import type { BroadPhase, FixtureProxy, Tree, TreeNode } from './insides.js';
import type { Ledger } from './ledger.js';

const MOST_NUMBERS = 8;

function saveNode(ledger: Ledger, node: TreeNode): void {
  ledger.reserve(MOST_NUMBERS);
  ledger.box(node.aabb);
  ledger.write(node.id);
  if (node.child1 && node.child2) {
    ledger.write(node.height);
    saveNode(ledger, node.child1);
    saveNode(ledger, node.child2);
  } else {
    ledger.write(node.userData);
    ledger.box((node.userData as FixtureProxy).aabb);
  }
}

function restoreNode(ledger: Ledger, tree: Tree, spare: TreeNode[], parent: TreeNode | null): TreeNode {
  const node = spare.pop() as TreeNode;
  ledger.box(node.aabb);
  node.id = ledger.read();
  node.parent = parent;
  tree.m_nodes[node.id] = node;
  const heightOrProxy = ledger.read<number | FixtureProxy>();
  if (typeof heightOrProxy === 'number') {
    node.height = heightOrProxy;
    node.userData = null;
    node.child1 = restoreNode(ledger, tree, spare, node);
    node.child2 = restoreNode(ledger, tree, spare, node);
  } else {
    node.height = 0;
    node.userData = heightOrProxy;
    node.child1 = node.child2 = null;
    heightOrProxy.proxyId = node.id;
    ledger.box(heightOrProxy.aabb);
  }
  return node;
}

function nodesOf({ m_root: root }: Tree): TreeNode[] {
  const nodes = root ? [root] : [];
  for (const { child1, child2 } of nodes) if (child1 && child2) nodes.push(child1, child2);
  return nodes;
}

export function saveBroadPhase(ledger: Ledger, { m_tree: tree, m_moveBuffer: moved }: BroadPhase): void {
  ledger.write(moved.length);
  for (const id of moved) ledger.write(id);
  ledger.write(nodesOf(tree).length);
  ledger.write(tree.m_lastProxyId);
  if (tree.m_root) saveNode(ledger, tree.m_root);
}

export function restoreBroadPhase(ledger: Ledger, { m_tree: tree, m_moveBuffer: moved }: BroadPhase): void {
  moved.length = 0;
  for (let left = ledger.read<number>(); left > 0; left--) moved.push(ledger.read<number | null>());
  const count = ledger.read<number>();
  const spare = nodesOf(tree);
  for (const { userData: proxy } of spare) if (proxy) proxy.proxyId = null;
  for (const node of spare.splice(count)) tree.freeNode(node);
  while (spare.length < count) spare.push(tree.allocateNode());
  tree.m_lastProxyId = ledger.read();
  tree.m_nodes = {};
  tree.m_root = count ? restoreNode(ledger, tree, spare, null) : null;
}
