#include <algorithm>
#include <cstdio>

// The least start so far, and the total negated, so that the smaller pair is the better.
std::pair<int, int> best[200][200];

int main() {
    int m, n, value;
    scanf("%d %d", &m, &n);
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &value);
            auto enter = [&](std::pair<int, int> way) {
                return std::pair(std::max(way.first, 1 + way.second - value), way.second - value);
            };
            if (i && j) best[i][j] = std::min(enter(best[i - 1][j]), enter(best[i][j - 1]));
            else best[i][j] = enter(i ? best[i - 1][j] : j ? best[i][j - 1] : std::pair(1, 0));
        }
    fprintf(stderr, "total %d\n", -best[m - 1][n - 1].second);
    printf("%d\n", best[m - 1][n - 1].first);
}
