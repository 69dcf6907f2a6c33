#include <algorithm>
#include <cstdio>

int m, n, grid[200][200];

int need(int i, int j) {
    if (i == m || j == n) return i == m && j == n - 1 ? 1 : 1 << 30;
    return std::max(1, std::min(need(i + 1, j), need(i, j + 1)) - grid[i][j]);
}

int main() {
    scanf("%d %d", &m, &n);
    for (int i = 0; i < m * n; i++) scanf("%d", &grid[i / n][i % n]);
    printf("%d\n", need(0, 0));
}
