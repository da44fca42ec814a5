#include "games/dobble/view/word_list.h"

#include "core/strings.h"

namespace kavics::dobble {

void ask_page(Host& host, std::string_view action, Json details) {
  host.request("dobble", details.text("action", action));
}

void WordList::read_details(const Message& message, size_t from) {
  for (size_t at = from; at < message.size(); ++at) {
    std::vector<std::string> parts;
    for (const std::string_view part : split(message[at], '\n')) parts.emplace_back(part);
    if (parts.size() == 2) remarks.push_back({parts[0], parts[1]});
    if (parts.size() > 2) questions.push_back({parts[0], parts[1], {parts.begin() + 2, parts.end()}});
  }
}

}  // namespace kavics::dobble
