// What /proc tells about a process and its threads. Linux has every answer, and
// Cygwin only the parent. An answer is 0 or empty if the system lacks it, or
// once the process or thread is gone.
#pragma once

#include <dirent.h>
#include <sys/types.h>

#include <fstream>
#include <set>
#include <string>

namespace process {

// A thread's seconds on a processor, and its seconds of waiting for a free one.
struct Times {
  double running, waiting;
};

inline std::string folderOf(pid_t process) {
  return "/proc/" + std::to_string(process);
}

inline std::string folderOf(pid_t process, pid_t thread) {
  return folderOf(process) + "/task/" + std::to_string(thread);
}

inline pid_t parentOf(pid_t process) {
  std::ifstream file(folderOf(process) + "/stat");
  std::string id, name, state;
  pid_t parent = 0;
  file >> id >> name >> state >> parent;
  return parent;
}

inline std::set<pid_t> threadsOf(pid_t process) {
  std::set<pid_t> threads;
  DIR* const folder = opendir((folderOf(process) + "/task").c_str());
  if (folder == nullptr) return threads;
  while (const dirent* entry = readdir(folder))
    if (entry->d_name[0] != '.') threads.insert(std::stoi(entry->d_name));
  closedir(folder);
  return threads;
}

// Linux lists a child under the thread that started it.
inline std::set<pid_t> childrenOf(pid_t process) {
  std::set<pid_t> children;
  for (pid_t thread : threadsOf(process)) {
    std::ifstream file(folderOf(process, thread) + "/children");
    for (pid_t child = 0; file >> child;) children.insert(child);
  }
  return children;
}

inline pid_t firstChildOf(pid_t process) {
  const std::set<pid_t> children = childrenOf(process);
  return children.empty() ? 0 : *children.begin();
}

inline Times timesOf(pid_t process, pid_t thread) {
  std::ifstream file(folderOf(process, thread) + "/schedstat");
  double runningNanoseconds = 0, waitingNanoseconds = 0;
  file >> runningNanoseconds >> waitingNanoseconds;
  return {runningNanoseconds / 1e9, waitingNanoseconds / 1e9};
}

}  // namespace process
