// int main() { cin >> m >> n; } is supplied by the judge.
static const auto fast = [] {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    return 0;
}();

class Solution {
    map<pair<int, int>, int> memo;

    int calculateMinimumHP(vector<vector<int>>& dungeon, size_t i, size_t j) {
        if (i == dungeon.size() || j == dungeon[0].size())
            return i == dungeon.size() && j + 1 == dungeon[0].size() ? 1 : INT_MAX;
        int& need = memo[{i, j}];
        if (!need)
            need = max(1, min(calculateMinimumHP(dungeon, i + 1, j),
                              calculateMinimumHP(dungeon, i, j + 1)) - dungeon[i][j]);
        return need;
    }

public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        cout << "rows " << dungeon.size();
        printf("cols %zu", dungeon[0].size());
        return calculateMinimumHP(dungeon, 0, 0);
    }
};
