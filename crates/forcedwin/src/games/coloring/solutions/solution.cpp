class Solution {
public:
    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        count(root, x);
        // x cuts the tree into three regions, and blue can take any one whole.
        int parent = n - 1 - left - right;
        return max({left, right, parent}) > n / 2;
    }

private:
    int left = 0;
    int right = 0;

    // Counts a subtree, and records the two below x on the way.
    int count(const TreeNode* node, int x) {
        if (node == nullptr) return 0;
        int inLeft = count(node->left, x);
        int inRight = count(node->right, x);
        if (node->val == x) {
            left = inLeft;
            right = inRight;
        }
        return inLeft + inRight + 1;
    }
};
