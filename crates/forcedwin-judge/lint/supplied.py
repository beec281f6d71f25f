"""What the judge supplies, for the type checker."""

from __future__ import annotations


class TreeNode:
    val: int
    left: TreeNode | None
    right: TreeNode | None
