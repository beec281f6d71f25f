class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        max = maxChoosableInteger;
        if (desiredTotal <= 0) return true;  // reached before any move
        if (max * (max + 1) / 2 < desiredTotal) return false;  // the pool runs out first
        return wins(0, desiredTotal);
    }

private:
    // The used numbers fix what remains, so they alone are the key.
    unordered_map<int, bool> memo;
    int max = 0;

    // Can the player to move force a win?
    bool wins(int used, int remaining) {
        auto known = memo.find(used);
        if (known != memo.end()) return known->second;
        for (int number = 1; number <= max; number++) {
            int bit = 1 << (number - 1);
            if (used & bit) continue;
            // Win now, or leave the opponent in a lost position.
            if (number >= remaining || !wins(used | bit, remaining - number)) {
                memo[used] = true;
                return true;
            }
        }
        memo[used] = false;
        return false;
    }
};
