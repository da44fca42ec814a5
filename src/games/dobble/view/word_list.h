#pragma once

#include "ui/host.h"

namespace kavics::dobble {

// Asks something of web/src/dobble/maker.ts.
void ask_page(Host& host, std::string_view action, Json details = {});

// Something that the page has to say about a list, in the sentence dobble.make.<kind>.
struct Remark {
  std::string kind;
  std::string words;
};

// One that the page had to answer by a guess, and that the user may answer otherwise.
struct Question {
  std::string name;
  std::string chosen;
  std::vector<std::string> answers;
};

// The text of the box, and what web/src/dobble/list has made of it.
struct WordList {
  // `from` is the place in the message at which the remarks and the questions begin.
  void read_details(const Message& message, size_t from);

  std::string text;
  std::string reading;  // the user's answers, as "separator=comma&column=2"
  std::vector<Remark> remarks;
  std::vector<Question> questions;
};

}  // namespace kavics::dobble
