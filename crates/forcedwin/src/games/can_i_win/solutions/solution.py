class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        if desiredTotal <= 0:
            return True  # reached before any move
        if maxChoosableInteger * (maxChoosableInteger + 1) // 2 < desiredTotal:
            return False  # the pool runs out first

        # The used numbers fix what remains, so they alone are the key.
        memo: dict[int, bool] = {}

        def wins(used: int, remaining: int) -> bool:
            """Can the player to move force a win?"""
            if used in memo:
                return memo[used]
            for number in range(1, maxChoosableInteger + 1):
                bit = 1 << (number - 1)
                if used & bit:
                    continue
                # Win now, or leave the opponent in a lost position.
                if number >= remaining or not wins(used | bit, remaining - number):
                    memo[used] = True
                    return True
            memo[used] = False
            return False

        return wins(0, desiredTotal)
