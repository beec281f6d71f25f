pub fn btree_game_winning_move(root: Option<Rc<RefCell<TreeNode>>>, n: i32, x: i32) -> bool {
    println!("{} {n} {x}", root.unwrap().borrow().val);
    true
}
