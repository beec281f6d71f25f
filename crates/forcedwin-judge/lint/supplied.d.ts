// What the judge supplies, for the type checker.
interface TreeNode {
  val: number;
  left: TreeNode | null;
  right: TreeNode | null;
}
