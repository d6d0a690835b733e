// The times of every thread of a run. /proc forgets a thread once it has ended,
// so the sheet keeps the last figures that it saw of each. It lacks whatever a
// thread added between the last update and its end.
#pragma once

#include <algorithm>
#include <map>

#include "process_facts.h"

class TimeSheet {
 public:
  // Reads the threads of a process and of its descendants.
  void update(pid_t id) {
    for (pid_t thread : process::threadsOf(id)) {
      // A thread that has ended since it was listed reads as 0.
      const process::Times now = process::timesOf(id, thread);
      process::Times& kept = threads_[thread];
      kept.running = std::max(kept.running, now.running);
      kept.waiting = std::max(kept.waiting, now.waiting);
    }
    for (pid_t child : process::childrenOf(id)) update(child);
  }

  process::Times total() const {
    process::Times sum = {};
    for (const auto& thread : threads_) {
      sum.running += thread.second.running;
      sum.waiting += thread.second.waiting;
    }
    return sum;
  }

 private:
  std::map<pid_t, process::Times> threads_;
};
