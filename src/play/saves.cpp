#include "play/saves.h"

#include "ui/activity.h"

namespace kavics {
namespace {

// Each is played through to be described. The others move up as these are finished.
constexpr size_t kMostListed = 10;

}  // namespace

Saves::Saves(Storage& storage, const Link& place)
    : storage_(storage), current_(concat({place.game, "/", place.view})) {
  const std::string* level = place.find(kLevel.name);
  if (level && place.view != "play") current_ += concat({"/", *level});
  if (const std::string* date = place.find(kDate.name); date && place.view == "task")
    current_ = concat({place.game, "/day/", *date});
}

std::vector<std::string> Saves::earlier() const {
  std::vector<std::string> links = storage_.list(current_ + "/earlier/");
  links.resize(std::min(links.size(), kMostListed));
  if (const std::string finished = storage_.read(finished_key()); !finished.empty())
    links.push_back(finished);
  return links;
}

void Saves::put_aside(const std::string& link, bool is_finished) {
  storage_.write(is_finished ? finished_key() : aside_key(link), link);
}

void Saves::forget(const std::string& link) {
  if (link.empty()) return;
  if (storage_.read(finished_key()) == link) storage_.write(finished_key(), "");
  storage_.write(aside_key(link), "");
}

bool Saves::holds(const std::string& link) const {
  return link == current() || link == storage_.read(finished_key()) || link == storage_.read(aside_key(link));
}

}  // namespace kavics
