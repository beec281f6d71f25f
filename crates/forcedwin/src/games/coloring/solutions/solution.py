class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        left = right = 0

        def count(node: Optional[TreeNode]) -> int:
            """Counts a subtree, and records the two below x on the way."""
            nonlocal left, right
            if node is None:
                return 0
            in_left = count(node.left)
            in_right = count(node.right)
            if node.val == x:
                left, right = in_left, in_right
            return in_left + in_right + 1

        count(root)
        # x cuts the tree into three regions, and blue can take any one whole.
        parent = n - 1 - left - right
        return max(left, right, parent) > n // 2
