// Walking through an output line by line, and quoting its lines in a report.
#pragma once

#include <cctype>
#include <cstdio>
#include <sstream>
#include <string>

inline bool startsWith(const std::string& text, const std::string& start) {
  return text.compare(0, start.size(), start) == 0;
}

// Whether two characters, side by side, would read as one number or one word.
inline bool runTogether(char first, char second) {
  const auto left = static_cast<unsigned char>(first);
  const auto right = static_cast<unsigned char>(second);
  const bool digits = std::isdigit(left) != 0 && std::isdigit(right) != 0;
  const bool letters = std::isalpha(left) != 0 && std::isalpha(right) != 0;
  return digits || letters;
}

// The text without its whitespace, except for one space where that parts two
// digits or two letters: 88 418 is not 88418.
inline std::string inkOf(const std::string& text) {
  std::istringstream words(text);
  std::string ink;
  std::string word;
  while (words >> word) {
    if (!ink.empty() && runTogether(ink.back(), word.front())) ink += ' ';
    ink += word;
  }
  return ink;
}

// Spells out a line end or an unprintable byte.
inline std::string shown(char c) {
  if (' ' <= c && c <= '~') return {c};
  if (c == '\n') return "\\n";
  char hex[5];
  std::snprintf(hex, sizeof hex, "\\x%02X", c & 0xFF);
  return hex;
}

// A long text is also cut short.
inline std::string shown(const std::string& text) {
  const std::size_t maxShown = 160;
  std::string result;
  for (char c : text.substr(0, maxShown)) result += shown(c);
  if (text.size() > maxShown) result += "...";
  return result;
}

// A position in a text, which must outlive it.
class Line {
 public:
  explicit Line(const std::string& text) : text_(&text) {}

  bool atEnd() const { return begin_ == text_->size(); }
  std::size_t number() const { return number_; }

  // With its line end, if it has one.
  std::string text() const { return text_->substr(begin_, end() - begin_); }
  std::string ink() const { return inkOf(text()); }
  std::string quoted() const {
    return atEnd() ? "the end of the file" : '"' + shown(text()) + '"';
  }

  void advance() {
    begin_ = end();
    ++number_;
  }
  void skipBlankLines() {
    while (!atEnd() && ink().empty()) advance();
  }

 private:
  std::size_t end() const {
    const std::size_t lineEnd = text_->find('\n', begin_);
    return lineEnd == std::string::npos ? text_->size() : lineEnd + 1;
  }

  const std::string* text_;
  std::size_t begin_ = 0;
  std::size_t number_ = 1;
};

// The first lines of two outputs that do not match.
struct Difference {
  Line expected, actual;
};
