// Comes after prelude.hpp and the solution. MINPOINTS_METHOD names the method to call.

#undef main
#undef int

int main() {
    // On the heap, because a solution may hold its whole table as a member.
    auto* minpoints_solution = new Solution();
    return minpoints_driver::drive(
        [=](auto&... arguments) -> decltype(minpoints_solution->MINPOINTS_METHOD(arguments...)) {
            return minpoints_solution->MINPOINTS_METHOD(arguments...);
        });
}
