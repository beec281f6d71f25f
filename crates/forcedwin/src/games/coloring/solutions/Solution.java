class Solution {
    private int left;
    private int right;

    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        count(root, x);
        // x cuts the tree into three regions, and blue can take any one whole.
        int parent = n - 1 - left - right;
        return Math.max(Math.max(left, right), parent) > n / 2;
    }

    // Counts a subtree, and records the two below x on the way.
    private int count(TreeNode node, int x) {
        if (node == null) return 0;
        int inLeft = count(node.left, x);
        int inRight = count(node.right, x);
        if (node.val == x) {
            left = inLeft;
            right = inRight;
        }
        return inLeft + inRight + 1;
    }
}
