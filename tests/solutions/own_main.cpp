#include <algorithm>
#include <cstdio>

int grid[202][202], dp[202][202];

int main() {
    int m, n;
    scanf("%d %d", &m, &n);
    for (int i = 0; i < m * n; i++) scanf("%d", &grid[i / n][i % n]);
    for (int i = m; i >= 0; i--)
        for (int j = n; j >= 0; j--)
            dp[i][j] = i == m || j == n
                ? (i == m && j == n - 1 ? 1 : 1 << 30)
                : std::max(1, std::min(dp[i + 1][j], dp[i][j + 1]) - grid[i][j]);
    printf("%d", dp[0][0]);
}
