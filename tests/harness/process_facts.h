// What Linux's /proc tells about a process's main thread. On another system,
// or once the process is gone, every answer is 0.
#pragma once

#include <sys/types.h>

#include <fstream>
#include <string>

namespace process {

// Fields are counted from 1.
template <typename Number>
Number readField(pid_t process, const std::string& fileName, int field) {
  const std::string id = std::to_string(process);
  std::ifstream file("/proc/" + id + "/task/" + id + "/" + fileName);
  std::string skipped;
  for (int i = 1; i < field; ++i) file >> skipped;
  Number value = 0;
  file >> value;
  return value;
}

inline pid_t parentOf(pid_t process) {
  return readField<pid_t>(process, "stat", 4);
}

inline pid_t firstChildOf(pid_t process) {
  return readField<pid_t>(process, "children", 1);
}

inline double secondsOnProcessor(pid_t process) {
  return readField<double>(process, "schedstat", 1) / 1e9;
}

inline double secondsWaitingForProcessor(pid_t process) {
  return readField<double>(process, "schedstat", 2) / 1e9;
}

}  // namespace process
