class Solution {
  /**
   * @param {TreeNode | null} root
   * @param {number} n
   * @param {number} x
   * @returns {boolean}
   */
  btreeGameWinningMove(root, n, x) {
    let left = 0;
    let right = 0;

    /**
     * Counts a subtree, and records the two below x on the way.
     * @type {(node: TreeNode | null) => number}
     */
    const count = (node) => {
      if (node === null) return 0;
      const inLeft = count(node.left);
      const inRight = count(node.right);
      if (node.val === x) {
        left = inLeft;
        right = inRight;
      }
      return inLeft + inRight + 1;
    };

    count(root);
    // x cuts the tree into three regions, and blue can take any one whole.
    const parent = n - 1 - left - right;
    return Math.max(left, right, parent) > n / 2;
  }
}
