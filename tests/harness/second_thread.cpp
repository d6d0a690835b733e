// usage: second_thread MILLISECONDS [COMMAND]
// Works in a second thread, as Java does. That thread stays busy until it has
// waited for a processor for MILLISECONDS, and then gives COMMAND to the shell.

#include <sys/syscall.h>
#include <unistd.h>

#include <cstdlib>
#include <string>
#include <thread>

#include "process_facts.h"

int main(int argc, char** argv) {
  if (argc < 2) return EXIT_FAILURE;
  const double seconds = std::stod(argv[1]) / 1000;
  int status = 0;
  std::thread([&] {
    const auto self = static_cast<pid_t>(syscall(SYS_gettid));
    while (process::timesOf(getpid(), self).waiting < seconds) {
    }
    if (argc > 2) status = std::system(argv[2]);
  }).join();
  return status == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
