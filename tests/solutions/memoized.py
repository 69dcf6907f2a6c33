import atexit


class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])

        @cache
        def need(i, j):
            if i == m or j == n:
                return 1 if (i, j) == (m, n - 1) else inf
            return max(1, min(need(i + 1, j), need(i, j + 1)) - dungeon[i][j])

        atexit.register(print, "cache size", 99)
        print("size", m, n, end="")
        return need(0, 0)


if __name__ == "__main__":
    print(Solution().calculateMinimumHP([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]))
