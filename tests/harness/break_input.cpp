// usage: break_input PROGRAM < TEXT
// Runs PROGRAM on an input that gives a short TEXT and then fails. It is a pipe
// that never ends and may not be waited on.

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <iostream>
#include <iterator>
#include <string>

int main(int argc, char** argv) {
  const std::string text(std::istreambuf_iterator<char>(std::cin), {});
  int ends[2];
  if (argc == 2 && pipe2(ends, O_NONBLOCK) == 0 &&
      write(ends[1], text.data(), text.size()) >= 0 &&
      dup2(ends[0], STDIN_FILENO) >= 0) {
    execl(argv[1], argv[1], nullptr);
  }
  std::perror("break_input");
  return 2;
}
