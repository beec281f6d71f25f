class Solution {
    // The used numbers fix what remains, so they alone are the key.
    private final Map<Integer, Boolean> memo = new HashMap<>();
    private int max;

    public boolean canIWin(int maxChoosableInteger, int desiredTotal) {
        max = maxChoosableInteger;
        if (desiredTotal <= 0) return true; // reached before any move
        if (max * (max + 1) / 2 < desiredTotal) return false; // the pool runs out first
        return wins(0, desiredTotal);
    }

    // Can the player to move force a win?
    private boolean wins(int used, int remaining) {
        Boolean known = memo.get(used);
        if (known != null) return known;
        for (int number = 1; number <= max; number++) {
            int bit = 1 << (number - 1);
            if ((used & bit) != 0) continue;
            // Win now, or leave the opponent in a lost position.
            if (number >= remaining || !wins(used | bit, remaining - number)) {
                memo.put(used, true);
                return true;
            }
        }
        memo.put(used, false);
        return false;
    }
}
