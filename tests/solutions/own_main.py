for _ in range(int(input())):
    m, n = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(m)]
    dp = [float("inf")] * (n - 1) + [1, float("inf")]
    for row in reversed(grid):
        for j in reversed(range(n)):
            dp[j] = max(1, min(dp[j], dp[j + 1]) - row[j])
    print("Minimum points required:", dp[0])
