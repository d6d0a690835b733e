# Four cases at once on one processor. A verdict must not depend on that.
include("${CMAKE_CURRENT_LIST_DIR}/student.cmake")

file(STRINGS /proc/self/status allowed REGEX Cpus_allowed_list)
string(REGEX MATCH "[0-9]+" processor "${allowed}")
set(grade_four taskset -c ${processor} ${ctest} -j 4 -R "^betsy/size-0[1-4]")
set(started_together "Start[^\n]*size-0.\n *Start")

save(b.c [[
#include <stdio.h>
#include <time.h>
int main() {
  int n;
  while (clock() < 0.6 * CLOCKS_PER_SEC) {}
  scanf("%d", &n);
  puts(n == 4 ? "8" : n == 3 ? "2" : "1");
}
]])
choose(b.c)
run(COMMAND ${grade_four} PRINTS "${started_together}")

# An endless loop must be reported as stopped, even under a fractional limit.
save(b.c "int main() { for (;;) {} }\n")
run(COMMAND ${cmake} -DTIME_LIMIT=1.9)
run(COMMAND ${grade_four} STATUS ${tests_failed}
  PRINTS "${started_together}.*stopped unfinished"
  OMITS "Runtime error|It finished")
