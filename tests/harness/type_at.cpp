// usage: type_at PROGRAM LINES < TEXT
// Types TEXT at a terminal that PROGRAM runs on, and never ends the input.
// Prints the first LINES lines of the reply, or fails if they do not come.

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <string>

namespace {

const int kPatienceMs = 20000;

void require(bool done, const char* what) {
  if (done) return;
  std::perror(what);
  std::exit(1);
}

// Starts the program on the far side of the terminal, with echo off.
pid_t start(const char* program, int terminal) {
  const int side = open(ptsname(terminal), O_RDWR | O_NOCTTY);
  termios settings = {};
  require(side >= 0 && tcgetattr(side, &settings) == 0, "type_at: terminal");
  settings.c_lflag &= ~static_cast<tcflag_t>(ECHO);
  require(tcsetattr(side, TCSANOW, &settings) == 0, "type_at: echo");
  const pid_t child = fork();
  require(child >= 0, "type_at: fork");
  if (child == 0) {
    dup2(side, STDIN_FILENO);
    dup2(side, STDOUT_FILENO);
    require(execl(program, program, nullptr) == 0, program);
  }
  close(side);
  return child;
}

bool copyLines(int terminal, int lines) {
  pollfd reply = {terminal, POLLIN, 0};
  char byte = 0;
  while (lines > 0 && poll(&reply, 1, kPatienceMs) > 0 &&
         read(terminal, &byte, 1) == 1) {
    std::cout << byte;
    if (byte == '\n') --lines;
  }
  return lines == 0;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: type_at PROGRAM LINES < TEXT\n";
    return 2;
  }
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  require(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0,
          "type_at: terminal");
  const pid_t child = start(argv[1], terminal);
  const std::string text(std::istreambuf_iterator<char>(std::cin), {});
  require(write(terminal, text.data(), text.size()) >= 0, "type_at: write");
  const bool answered = copyLines(terminal, std::stoi(argv[2]));
  kill(child, SIGKILL);
  waitpid(child, nullptr, 0);
  if (answered) return 0;
  std::cerr << "type_at: no answer while the input stayed open\n";
  return 1;
}
