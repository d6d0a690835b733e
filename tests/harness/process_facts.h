// What /proc tells about a process. Linux has every answer, and Cygwin only the
// parent. An answer is 0 if the system lacks it, or once the process is gone.
#pragma once

#include <sys/types.h>

#include <fstream>
#include <string>

namespace process {

inline std::string folderOf(pid_t process) {
  return "/proc/" + std::to_string(process);
}

inline std::string mainThreadOf(pid_t process) {
  return folderOf(process) + "/task/" + std::to_string(process);
}

// Fields are counted from 1.
template <typename Number>
Number readField(const std::string& path, int field) {
  std::ifstream file(path);
  std::string skipped;
  for (int i = 1; i < field; ++i) file >> skipped;
  Number value = 0;
  file >> value;
  return value;
}

inline pid_t parentOf(pid_t process) {
  return readField<pid_t>(folderOf(process) + "/stat", 4);
}

inline pid_t firstChildOf(pid_t process) {
  return readField<pid_t>(mainThreadOf(process) + "/children", 1);
}

inline double secondsOnProcessor(pid_t process) {
  return readField<double>(mainThreadOf(process) + "/schedstat", 1) / 1e9;
}

inline double secondsWaitingForProcessor(pid_t process) {
  return readField<double>(mainThreadOf(process) + "/schedstat", 2) / 1e9;
}

}  // namespace process
