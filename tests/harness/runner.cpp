// usage: runner OUTPUT SECONDS [-f|-s|-v KIB]... PROGRAM [ARGUMENT...]
// Runs PROGRAM with its standard output in the file OUTPUT, kills whatever it
// leaves running, and ends as it ended. SECONDS is the limit on processor time,
// or 0 for none. The options limit files, the stack and memory.
// Prints a line with the cause if the system refuses PROGRAM, and then one with
// processor seconds, clock seconds, peak KiB, and "late" or "in-time".

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <string>

const double kClockFactor = 5;  // the clock's limit, as a multiple of SECONDS
volatile std::sig_atomic_t interrupted = 0;

void limit(int resource, rlim_t amount) {
  const rlimit both = {amount, amount};
  setrlimit(resource, &both);  // fails only under a tighter limit
}

[[noreturn]] void start(const char* output, double allowed, char** words) {
  setsid();  // a process group of its own, to kill as one
  if (allowed > 0) limit(RLIMIT_CPU, static_cast<rlim_t>(allowed) + 1);
  for (; words[0][0] == '-'; words += 2) {
    const rlim_t bytes = std::stoul(words[1]) * 1024;
    if (words[0][1] == 'f') limit(RLIMIT_FSIZE, bytes);
    if (words[0][1] == 's') limit(RLIMIT_STACK, bytes);
    if (words[0][1] == 'v') limit(RLIMIT_AS, bytes);
  }
  const int report = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
  if (std::freopen(output, "w", stdout) == nullptr) _exit(127);
  if (std::strchr(words[0], '/') != nullptr && execv(words[0], words) != 0)
    dprintf(report, "%s\n", std::strerror(errno));
  execvp(words[0], words);  // searches PATH, and gives sh a script with no #!
  _exit(127);
}

// A field, from 1, of one of Linux's files on a process. Elsewhere it is 0.
template <typename Number>
Number fact(pid_t process, const std::string& name, int field) {
  const std::string id = std::to_string(process);
  std::ifstream file("/proc/" + id + "/task/" + id + "/" + name);
  for (std::string skipped; field > 1; --field) file >> skipped;
  Number value = 0;
  file >> value;
  return value;
}

// On Linux, descendants that left the group become our children as their
// parents die. Waiting for them also counts their time.
void killDescendants(pid_t child) {
  kill(-child, SIGKILL);
  while (const auto orphan = fact<pid_t>(getpid(), "children", 1)) {
    kill(orphan, SIGKILL);
    waitpid(orphan, nullptr, 0);
  }
}

double seconds(timeval time) {
  return static_cast<double>(time.tv_sec) +
         static_cast<double>(time.tv_usec) / 1e6;
}

// Waits for the child, and returns its status. It is killed if our parent or
// grandparent dies: for a case, those are cmake and ctest.
int supervise(pid_t child, double allowed, pid_t parent, pid_t grandparent) {
  const auto began = std::chrono::steady_clock::now();
  std::chrono::duration<double> clock(0);
  bool late = false;
  int status = 0;
  for (; waitpid(child, &status, WNOHANG) == 0; usleep(5000)) {
    clock = std::chrono::steady_clock::now() - began;
    // Waiting for a free processor is no fault of the program's.
    const double queued = fact<double>(child, "schedstat", 2) / 1e9;
    late |= allowed > 0 && clock.count() - queued > kClockFactor * allowed;
    if (late || interrupted != 0 || getppid() != parent ||
        fact<pid_t>(parent, "stat", 4) != grandparent)
      kill(-child, SIGKILL);
  }
  killDescendants(child);
  rusage usage = {};
  getrusage(RUSAGE_CHILDREN, &usage);
  const double used = seconds(usage.ru_utime) + seconds(usage.ru_stime);
  late |= allowed > 0 && used > allowed;
  dprintf(STDOUT_FILENO, "%f %f %ld %s\n", used, clock.count(), usage.ru_maxrss,
          late ? "late" : "in-time");
  return status;
}

int main(int argc, char** argv) {
  if (argc < 4) return 127;
  const pid_t parent = getppid(), grandparent = fact<pid_t>(parent, "stat", 4);
  const double allowed = std::stod(argv[2]);
  for (int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM})
    std::signal(number, [](int) { interrupted = 1; });
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1L);
  setpgid(0, 0);  // to outlive a kill of ctest's whole group, and clean up
#endif
  limit(RLIMIT_CORE, 0);
  const pid_t child = fork();
  if (child < 0) {
    std::puts(std::strerror(errno));
    return 127;
  }
  if (child == 0) start(argv[1], allowed, argv + 3);
  const int status = supervise(child, allowed, parent, grandparent);
  if (WIFEXITED(status)) return WEXITSTATUS(status);
  std::signal(WTERMSIG(status), SIG_DFL);
  std::raise(WTERMSIG(status));
}
