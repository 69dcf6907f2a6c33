// Comes before a judge-style solution: what a judge supplies, and the body of the driver, which
// here is out of reach of the solution's macros, such as `#define int long long`.

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
#include <unistd.h>

// Not plain `minpoints`, which is a likely name for a helper in the solution.
namespace minpoints_driver {

constexpr int cannot_call = 97;

// If `method` takes a grid of `Value`, reads one, prints the result and exits.
template <class Value, class Method>
void answer_if_callable(Method method, std::FILE* answer) {
    using Grid = std::vector<std::vector<Value>>;
    constexpr bool alone = std::is_invocable_v<Method, Grid&>;
    constexpr bool first = std::is_invocable_v<Method, Grid&, int&, int&>;
    constexpr bool last = std::is_invocable_v<Method, int&, int&, Grid&>;
    if constexpr (alone || first || last) {
        int rows = 0, cols = 0;
        std::cin >> rows >> cols;
        Grid grid(rows, std::vector<Value>(cols));
        for (auto& row : grid) {
            for (auto& value : row) std::cin >> value;
        }
        long long result;
        if constexpr (alone) result = method(grid);
        else if constexpr (first) result = method(grid, rows, cols);
        else result = method(rows, cols, grid);
        std::fprintf(answer, "\n%lld\n", result);
        std::exit(0);
    }
}

template <class Method>
int drive(Method method) {
    // The solution's own prints go to stderr, so that stdout holds only the answer.
    std::FILE* answer = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    // Whole lines then survive a crash.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    answer_if_callable<int>(method, answer);
    answer_if_callable<long>(method, answer);
    answer_if_callable<long long>(method, answer);
    return cannot_call;
}

}  // namespace minpoints_driver

using namespace std;

// A main that shows an example off must not clash with the driver's.
#define main minpoints_unused_main
