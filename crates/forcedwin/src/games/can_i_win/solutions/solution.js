class Solution {
  /**
   * @param {number} maxChoosableInteger
   * @param {number} desiredTotal
   * @returns {boolean}
   */
  canIWin(maxChoosableInteger, desiredTotal) {
    if (desiredTotal <= 0) return true; // reached before any move
    const sum = (maxChoosableInteger * (maxChoosableInteger + 1)) / 2;
    if (sum < desiredTotal) return false; // the pool runs out first

    // The used numbers fix what remains, so they alone are the key.
    /** @type {Map<number, boolean>} */
    const memo = new Map();

    /**
     * Can the player to move force a win?
     * @type {(used: number, remaining: number) => boolean}
     */
    const wins = (used, remaining) => {
      const known = memo.get(used);
      if (known !== undefined) return known;
      for (let number = 1; number <= maxChoosableInteger; number++) {
        const bit = 1 << (number - 1);
        if (used & bit) continue;
        // Win now, or leave the opponent in a lost position.
        if (number >= remaining || !wins(used | bit, remaining - number)) {
          memo.set(used, true);
          return true;
        }
      }
      memo.set(used, false);
      return false;
    };

    return wins(0, desiredTotal);
  }
}
