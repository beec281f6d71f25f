use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn btree_game_winning_move(root: Option<Rc<RefCell<TreeNode>>>, n: i32, x: i32) -> bool {
        let mut below_x = (0, 0);
        Self::count(&root, x, &mut below_x);
        // x cuts the tree into three regions, and blue can take any one whole.
        let (left, right) = below_x;
        let parent = n - 1 - left - right;
        left.max(right).max(parent) > n / 2
    }

    /// Counts a subtree, and records the two below x on the way.
    fn count(node: &Option<Rc<RefCell<TreeNode>>>, x: i32, below_x: &mut (i32, i32)) -> i32 {
        let Some(node) = node else { return 0 };
        let node = node.borrow();
        let in_left = Self::count(&node.left, x, below_x);
        let in_right = Self::count(&node.right, x, below_x);
        if node.val == x {
            *below_x = (in_left, in_right);
        }
        in_left + in_right + 1
    }
}
